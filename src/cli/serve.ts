import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { quote } from "../formats/quote.ts";
import { urlOf } from "../server/addresses.ts";
import type { RunningServer, ServerOptions } from "../server/server.ts";
import { withDatabaseOptions } from "./database-options.ts";
import { BAD_INPUT, isSystemError, print } from "./output.ts";

/** Fixed, because the browser keeps saved things by address. The digits are those of the 10×14 well. */
const DEFAULT_PORT = 10_140;

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];

interface ServeOptions extends ServerOptions {
  readonly open: boolean;
}

export function addServe(program: Command): void {
  program
    .description("Columns, the falling-jewel game. With no command, serves the game and opens the browser.")
    .addOption(
      new Option("--port <number>", "the port to serve on; 0 takes any free one")
        .env("PORT")
        .argParser(readPort)
        .default(DEFAULT_PORT),
    )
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
      new Option(
        "--trust-proxy <number|header>",
        "how many proxies add to X-Forwarded-For, or the header with a player's address",
      )
        .env("COLUMNAS_TRUST_PROXY")
        .argParser(readTrustProxy),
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
      const level = process.env.COLUMNAS_LOG;
      if (level && !LOG_LEVELS.includes(level.toLowerCase()))
        program.error(
          `error: the log level ${quote(level)} in COLUMNAS_LOG is not one of: ${LOG_LEVELS.join(", ")}`,
        );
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
  if (!/^rediss?:\/\//.test(text))
    throw new InvalidArgumentError("It must start with redis:// or rediss://.");
  try {
    decodeURIComponent(new URL(text).href);
    return text;
  } catch {
    throw new InvalidArgumentError(
      "It is not a URL. Signs in a password must be percent-encoded, as %23 for #.",
    );
  }
}

function readTrustProxy(text: string): number | string {
  if (/^\d+$/.test(text)) return Number(text);
  // Every such header has a hyphen, and a word like "true" would silently trust nothing.
  if (/^[a-z]\w*(-\w+)+$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError("It must be a number of proxies, or a header's name such as Fly-Client-IP.");
}

function readPublicUrl(text: string): URL {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError("It must start with http:// or https://.");
}

// The server's code is loaded only here, so that the other commands start no slower for it.
async function serve(options: ServeOptions): Promise<void> {
  const { captureOutput, log } = await import("../server/log.ts");
  captureOutput();
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "the server has crashed");
    process.exit(1);
  });
  const [{ startServer }, { SITE }] = await Promise.all([
    import("../server/server.ts"),
    import("../server/site.ts"),
  ]);
  if (!existsSync(`${SITE}index.html`)) refuseToStart("the game is not built; run `npm run build` first");
  const server = await startServer(options).catch((error) => {
    if (!isSystemError(error)) throw error;
    return refuseToStart(explainListenFault(error, options));
  });
  // A supervisor that signals the whole process group reaches the server twice, once through npm. The second is ignored.
  process.on("SIGTERM", () => undefined).once("SIGTERM", () => server.stop().finally(() => process.exit()));
  if (options.redis && !options.publicUrl)
    log.warn("without --public-url, other processes cannot send players to this one's rooms");
  await announce(server, options);
  // A machine with no browser is no reason to stop serving: the address is printed.
  if (options.open) await (await import("open")).default(server.url).catch(() => undefined);
}

/** This is the command's error and no line of the log, so it goes round the captured console. */
function refuseToStart(cause: string): never {
  process.stderr.write(`columnas: ${cause}\n`);
  process.exit(BAD_INPUT);
}

async function announce(
  { url, sharedUrl, fault }: RunningServer,
  { publicUrl }: ServeOptions,
): Promise<void> {
  await print(`Columnas is at ${url}`);
  if (sharedUrl) {
    await print(`Other devices can open ${sharedUrl}`);
    if (!publicUrl) await print((await import("uqr")).renderUnicodeCompact(sharedUrl));
  }
  if (fault)
    await print(`The solo game works. Online play will start by itself once this is put right: ${fault}`);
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
