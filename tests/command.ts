// Runs the built command, as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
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

/** Serves the game on a free port. */
export async function serve(main = BUILT) {
  const server = spawn(process.execPath, [main, "--no-open", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lines = createInterface(server.stdout);
  const [line] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  const address = line?.match(/http:\S+/)?.[0];
  if (!address) throw new Error("the server did not start");
  return { address, stop: () => server.kill() };
}
