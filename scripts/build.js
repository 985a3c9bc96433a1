// Builds dist/: the command line and the library with tsc, and the site with Vite.
import { spawnSync } from "node:child_process";
import { appendFileSync, chmodSync, readFileSync, rmSync } from "node:fs";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });

const { status } = spawnSync("tsc -p src", { shell: true, stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);
chmodSync("dist/cli/main.js", 0o755);

await build({ logLevel: "warn" });

// Vite lists the licences of the bundled code, but not those of the fonts, which must travel with them too.
for (const font of ["@fontsource/cinzel", "@fontsource/outfit"]) {
  const licence = readFileSync(`node_modules/${font}/LICENSE`, "utf8");
  appendFileSync("dist/site/licenses.md", `\n## ${font} (OFL-1.1)\n\n${licence}`);
}
