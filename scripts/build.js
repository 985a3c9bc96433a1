// Builds dist/: the command line and the library with tsc, and the site with Vite.
import { spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });

const { status } = spawnSync("tsc -p src", { shell: true, stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);
chmodSync("dist/cli/main.js", 0o755);

await build({ logLevel: "warn" });
