// Runs the built command, as a user would.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BUILT = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

export function columnas(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT, ...args], {
    encoding: "utf8",
    ...options,
  });
  return { status, stdout, stderr };
}

export const tempFolder = () => mkdtempSync(join(tmpdir(), "columnas-"));

/** Serves the game on a free port. Its database is in a new folder, unless the arguments name another. */
export async function serve(args = [], main = BUILT) {
  const data = tempFolder();
  const server = spawn(process.execPath, [main, "--no-open", "--port", "0", ...args], {
    env: { ...process.env, COLUMNAS_DATA: data },
  });
  const exited = once(server, "exit").finally(() => rmSync(data, { recursive: true, force: true }));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    server[name].on("data", (text) => {
      output[name] += text;
    });
  }
  const lines = createInterface(server.stdout);
  const [line] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  const address = line?.match(/http:\S+/)?.[0];
  if (!address) throw new Error(`the server did not start: ${output.stderr}`);

  /** Resolves once the process has ended. */
  function stop(signal = "SIGKILL") {
    server.kill(signal);
    return exited;
  }
  return { address, data, output, stop };
}
