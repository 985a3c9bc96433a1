// Installs the dependencies, unless they are there already and no older than the lock file.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.log("Installing the dependencies…");
  // A shell, because on Windows npm is a batch file.
  const { status } = spawnSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", {
    shell: true,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
