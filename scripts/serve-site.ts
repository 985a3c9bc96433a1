import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Site {
  readonly url: string;

  stop(): void;
}

/** Serves the built site on a free loopback port, with no HTTP caching. */
export async function serveSite(): Promise<Site> {
  const server = createServer(sirv("dist/site", { dev: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/`, stop: () => server.close().closeAllConnections() };
}
