import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export const SITE_FOLDER = "dist/site";

export interface Site {
  readonly url: string;
  /** The name of every file that has been served, to a page or to its service worker. */
  readonly served: ReadonlySet<string>;
  stop(): void;
}

/** Serves the built site on a free loopback port, with no HTTP caching. */
export async function serveSite(): Promise<Site> {
  const served = new Set<string>();
  const serveFile = sirv(SITE_FOLDER, {
    dev: true,
    setHeaders: (_, path) => served.add(path.slice(1) || "index.html"),
  });
  const server = createServer(serveFile);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/`, served, stop: () => server.close().closeAllConnections() };
}
