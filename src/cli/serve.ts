import { existsSync } from "node:fs";
import type { Command } from "commander";
import { InvalidArgumentError, Option } from "commander";
import { quote } from "../formats/quote.ts";
import { urlOf } from "../server/addresses.ts";
import type { RunningServer, ServerOptions } from "../server/server.ts";
import { withDatabaseOptions } from "./database-options.ts";
import { isSystemError, print, reportError } from "./output.ts";

/** Fixed, because the browser keeps saved things by address. The digits are those of the 10×14 well. */
const DEFAULT_PORT = 10_140;

interface ServeOptions extends ServerOptions {
  readonly open: boolean;
}

export function addServe(program: Command): void {
  program
    .description("Columns, the falling-jewel game. With no command, serves the game and opens the browser.")
    .option("--port <number>", "the port to serve on; 0 takes any free one", readPort, DEFAULT_PORT)
    .option("--host <host>", "the address to serve on; 0.0.0.0 lets other devices in", readHost, "127.0.0.1")
    .option("--no-open", "do not open the browser");
  withDatabaseOptions(program)
    .addOption(
      new Option("--redis <url>", "a redis:// server through which processes share rooms")
        .env("COLUMNAS_REDIS")
        .argParser(readRedisUrl),
    )
    .addOption(
      new Option("--public-url <url>", "where this process is reached through a proxy")
        .env("COLUMNAS_PUBLIC_URL")
        .argParser(readPublicUrl),
    )
    .addOption(
      new Option("--metrics-port <number>", "serve Prometheus metrics on this loopback port")
        .env("COLUMNAS_METRICS_PORT")
        .argParser(readPort),
    )
    .allowExcessArguments()
    .action(async (options: ServeOptions) => {
      const [word] = program.args;
      const commands = program.commands.map((command) => command.name()).join(", ");
      if (word !== undefined) program.error(`error: unknown command ${quote(word)}; try: ${commands}`);
      await serve(options);
    });
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function readHost(text: string): string {
  // Node would take an empty host to mean every address.
  if (text.trim() === "") throw new InvalidArgumentError("A host is a name or an address.");
  return text;
}

function readRedisUrl(text: string): string {
  if (/^rediss?:\/\//.test(text)) return text;
  throw new InvalidArgumentError("It must start with redis:// or rediss://.");
}

function readPublicUrl(text: string): URL {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError("It must start with http:// or https://.");
}

// The server's code is loaded only here, so that the other commands start no slower for it.
async function serve(options: ServeOptions): Promise<void> {
  const [{ startServer }, { SITE }] = await Promise.all([
    import("../server/server.ts"),
    import("../server/site.ts"),
  ]);
  if (!existsSync(`${SITE}index.html`)) {
    reportError("columnas: the game is not built; run `npm run build` first");
    return;
  }
  const server = await startServer(options).catch((error) => {
    if (!isSystemError(error)) throw error;
    reportError(`columnas: ${explainListenFault(error, options)}`);
    return process.exit();
  });
  process.once("SIGTERM", () => server.stop().finally(() => process.exit()));
  await announce(server, options);
  // A machine with no browser is no reason to stop serving: the address is printed.
  if (options.open) await (await import("open")).default(server.url).catch(() => undefined);
}

async function announce(
  { url, sharedUrl, fault }: RunningServer,
  { redis, publicUrl }: ServeOptions,
): Promise<void> {
  await print(`Columnas is at ${url}`);
  if (sharedUrl) {
    await print(`Other devices can open ${sharedUrl}`);
    if (!publicUrl) await print((await import("uqr")).renderUnicodeCompact(sharedUrl));
  }
  if (fault) console.error(`columnas: there is no online play, because ${fault}. The solo game works.`);
  if (redis && !publicUrl)
    console.error("columnas: without --public-url, other processes cannot send players to this one's rooms.");
  await print("Press Ctrl+C to stop.");
}

function explainListenFault(
  error: NodeJS.ErrnoException & { port?: number },
  { host, port: asked }: ServeOptions,
): string {
  const port = error.port ?? asked;
  switch (error.code) {
    case "EADDRINUSE":
      return `port ${port} is already in use. If Columnas is running there, open ${urlOf(host, port)}; otherwise choose another with --port.`;
    case "EACCES":
      return `no permission to serve on port ${port}; choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `the host ${quote(host)} is not an address of this machine.`;
    default:
      return `cannot serve on ${quote(host)}, port ${port}: ${error.message}`;
  }
}
