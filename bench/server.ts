import { fork } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The built command, serving on loopback with a database of its own. */
export async function startServer() {
  const data = mkdtempSync(join(tmpdir(), "columnas-bench-"));
  // With a public URL it believes `X-Forwarded-For`, so each player can have an address of their own.
  const args = ["--no-open", "--port", "0", "--data", data, "--public-url", "http://127.0.0.1/"];
  const server = fork("dist/cli/main.js", args, {
    execArgv: ["--expose-gc", "--import", "./bench/probe.js"],
    env: { ...process.env, COLUMNAS_LOG: "warn" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const [line] = server.stdout ? await once(server.stdout, "data") : [];
  return {
    url: /http:\S+/.exec(line)?.[0] ?? "",
    async usage(collects = false): Promise<Usage> {
      server.send(collects);
      // Colyseus sends its own messages to a parent process too.
      for await (const [message] of on(server, "message")) if (message.cpuMs !== undefined) return message;
      throw new Error("the server has stopped");
    },
    async stop(): Promise<void> {
      server.kill("SIGKILL");
      await once(server, "exit");
      rmSync(data, { recursive: true });
    },
  };
}

interface Usage {
  readonly cpuMs: number;
  readonly heap: number;
  readonly resident: number;
}
