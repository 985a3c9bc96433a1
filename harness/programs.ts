// Starts another program's server on loopback, in a folder of its own, for a benchmark or a test.

import { execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { connectDatabase } from "../src/server/database/connect.ts";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Debian keeps nginx and PostgreSQL's server off an ordinary user's path. */
function pathWithServers(): string {
  const versions = existsSync("/usr/lib/postgresql") ? readdirSync("/usr/lib/postgresql") : [];
  return [
    process.env.PATH,
    "/usr/sbin",
    ...versions.map((version) => `/usr/lib/postgresql/${version}/bin`),
  ].join(":");
}

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : null;

async function retry(attempt: () => Promise<unknown>, triesLeft = 300): Promise<unknown> {
  return attempt().catch((error) =>
    triesLeft > 0 ? setTimeout(100).then(() => retry(attempt, triesLeft - 1)) : Promise.reject(error),
  );
}

interface LaunchOptions {
  readonly signal?: NodeJS.Signals;
  /** The default is a free one. */
  readonly port?: number | undefined;
  prepare?(folder: string, port: number, options: SpawnOptions): void;
}

export async function launch(
  program: string,
  argsFor: (folder: string, port: string) => string[],
  { signal = "SIGTERM", port: asked, prepare }: LaunchOptions = {},
) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "columnas-")), asked ?? (await freePort())];
  if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const options: SpawnOptions = {
    ...NOBODY,
    cwd: folder,
    env: { ...process.env, PATH: pathWithServers(), LC_ALL: "C" },
    stdio: "ignore",
  };
  prepare?.(folder, port, options);
  const child = spawn(program, argsFor(folder, String(port)), options);
  await once(child, "spawn");
  const exited = once(child, "exit").finally(() => rmSync(folder, { recursive: true }));
  await retry(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  });
  return { port, folder, child, stop: () => child.kill(signal) && exited };
}

export async function startPostgres() {
  const { port, stop } = await launch(
    "postgres",
    (folder, port) => ["-D", folder, "-h", "127.0.0.1", "-p", port, "-k", ""],
    {
      signal: "SIGINT",
      prepare: (folder, _, options) =>
        execFileSync(
          "initdb",
          ["-D", folder, "-U", "columnas", "-A", "trust", "-E", "UTF8", "--no-sync"],
          options,
        ),
    },
  );
  const url = `postgres://columnas@127.0.0.1:${port}/postgres`;
  // It takes connections a moment before it takes queries.
  await retry(async () => (await connectDatabase({ database: url, data: "" })).destroy());
  return { url, stop };
}
