// Starts Redis, PostgreSQL and nginx on loopback, each with a folder of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";
import { connectDatabase } from "../../src/server/database/connect.ts";
import { freePort, tempFolder } from "../command.ts";

/** Debian keeps nginx and PostgreSQL's server off an ordinary user's path. */
function pathWithServers() {
  const versions = existsSync("/usr/lib/postgresql") ? readdirSync("/usr/lib/postgresql") : [];
  return [
    process.env.PATH,
    "/usr/sbin",
    ...versions.map((version) => `/usr/lib/postgresql/${version}/bin`),
  ].join(":");
}

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};

async function launch(program, argsFor, { signal = "SIGTERM", prepare } = {}) {
  const [folder, port] = [tempFolder(), await freePort()];
  if (NOBODY.uid) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const options = {
    ...NOBODY,
    cwd: folder,
    env: { ...process.env, PATH: pathWithServers(), LC_ALL: "C" },
    stdio: "ignore",
  };
  prepare?.(folder, port, options);
  const child = spawn(program, argsFor(folder, port), options);
  await once(child, "spawn");
  const exited = once(child, "exit").finally(() => rmSync(folder, { recursive: true }));
  const stop = () => child.kill(signal) && exited;
  await vi.waitFor(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }, 30_000);
  return { port, stop };
}

export async function startRedis() {
  const { port, stop } = await launch("redis-server", (_, port) => [
    "--port",
    port,
    "--bind",
    "127.0.0.1",
    "--save",
    "",
  ]);
  return { url: `redis://127.0.0.1:${port}`, stop };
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
  await vi.waitFor(async () => (await connectDatabase({ database: url })).destroy(), 30_000);
  return { url, stop };
}

/** Runs the configuration that the hosting page gives, with other ports. */
export async function startNginx(ports) {
  const site = /```nginx\n([^`]*)```/.exec(readFileSync("docs/hosting.md", "utf8"))[1];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const { port, stop } = await launch(
    "nginx",
    (folder) => ["-p", folder, "-c", "nginx.conf", "-e", "stderr"],
    {
      prepare(folder, port) {
        const local = site
          .replace("listen 80;", `listen 127.0.0.1:${port};`)
          .replaceAll(":10141", `:${ports[0]}`)
          .replaceAll(":10142", `:${ports[1]}`);
        writeFileSync(
          join(folder, "nginx.conf"),
          `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(" ")}\n${local} }`,
        );
      },
    },
  );
  return { url: `http://127.0.0.1:${port}/`, stop };
}
