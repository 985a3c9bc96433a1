import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { isIPv6 } from "node:net";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import open from "open";
import sirv from "sirv";
import { quote } from "../formats/quote.ts";
import { isSystemError, print, reportError } from "./output.ts";

/** Fixed, because the browser keeps saved things by address. The digits are those of the 10×14 well. */
const DEFAULT_PORT = 10_140;
const SITE = fileURLToPath(new URL("../site/", import.meta.url));

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
}

export function addServe(program: Command): void {
  program
    .description("Columns, the falling-jewel game. With no command, serves the game and opens the browser.")
    .option("--port <number>", "the port to serve on; 0 takes any free one", readPort, DEFAULT_PORT)
    .option("--host <host>", "the address to serve on; 0.0.0.0 lets other devices in", readHost, "127.0.0.1")
    .option("--no-open", "do not open the browser")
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

async function serve(options: ServeOptions): Promise<void> {
  if (!existsSync(`${SITE}index.html`)) {
    reportError("columnas: the game is not built; run `npm run build` first");
    return;
  }
  const server = createSiteServer();
  try {
    await once(server.listen(options.port, options.host), "listening");
  } catch (error) {
    if (!isSystemError(error)) throw error;
    reportError(`columnas: ${explainListenFault(error, options)}`);
    return;
  }

  const address = addressOf(server, options);
  await print(`Columnas is at ${address}`);
  await print("Press Ctrl+C to stop.");
  // A machine with no browser is no reason to stop serving: the address is printed.
  if (options.open) await open(address).catch(() => undefined);
}

function createSiteServer(): Server {
  // `dev` looks at the disk on each request, so a rebuild never leaves a stale list of files.
  const serveFile = sirv(SITE, { dev: true, etag: true });
  return createServer((request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    // The files are small, and a backward range makes sirv throw.
    delete request.headers.range;
    serveFile(request, response);
  });
}

function explainListenFault(error: NodeJS.ErrnoException, { host, port }: ServeOptions): string {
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

function addressOf(server: Server, { host, port }: ServeOptions): string {
  const bound = server.address();
  return urlOf(host, typeof bound === "object" && bound !== null ? bound.port : port);
}

function urlOf(host: string, port: number): string {
  // "Every address" is not one that a browser can open.
  const name = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
}
