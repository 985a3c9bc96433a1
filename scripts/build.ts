// Builds dist/: the command line and the library with tsc, and the site with Vite.

import { spawnSync } from "node:child_process";
import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });

const { status } = spawnSync("tsc -p src", { shell: true, stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);
chmodSync("dist/cli/main.js", 0o755);

// Under any other value, such as a test runner's, Vite leaves out the offline cache.
process.env.NODE_ENV = "production";
await build({ logLevel: "warn" });

// Vite lists the licences of the bundled code, but misses those of the fonts and the service worker.
for (const name of ["@fontsource/cinzel", "@fontsource/outfit", "workbox-core"]) {
  const licence = readFileSync(`node_modules/${name}/LICENSE`, "utf8");
  appendFileSync("dist/site/licenses.md", `\n## ${name}\n\n${licence}`);
}

// The command's server sends these to a browser that takes them. So does nginx, with `gzip_static`.
for (const name of readdirSync("dist/site", { recursive: true, encoding: "utf8" })) {
  if (!/\.(html|js|css|svg|webmanifest)$/.test(name)) continue;
  const text = readFileSync(`dist/site/${name}`);
  writeFileSync(`dist/site/${name}.br`, brotliCompressSync(text));
  writeFileSync(`dist/site/${name}.gz`, gzipSync(text, { level: 9 }));
}
