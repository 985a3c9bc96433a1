// Starts Redis and nginx on loopback.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../../harness/programs.ts";

/** `snapshot` is the contents of a dump.rdb to start from. */
export async function startRedis({ port, snapshot, password = "" } = {}) {
  const redis = await launch(
    "redis-server",
    (_, port) => ["--port", port, "--bind", "127.0.0.1", "--save", "", "--requirepass", password],
    {
      port,
      signal: "SIGKILL",
      prepare: (folder) => snapshot && writeFileSync(join(folder, "dump.rdb"), snapshot),
    },
  );
  return { ...redis, url: `redis://127.0.0.1:${redis.port}` };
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
