// Installs the dependencies if they are missing or older than the lock file.
// This is JavaScript because it runs before tsx is installed.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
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
