// A plain web host, with no headers of the game's own, for the built site.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const TEXT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

/** `served` keeps the bytes of each file that was asked for, and `rewrite` can change a text file on its way. */
export async function hostSite(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.address);
    const name = pathname.slice(folder.length) || "index.html";
    const bytes = pathname.startsWith(folder) && (await readFile(`dist/site/${name}`).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    host.served.set(name, bytes);
    const type = TEXT_TYPES[extname(name)];
    response.writeHead(200, {
      "Content-Type": type ?? "application/octet-stream",
      "Cache-Control": "no-store",
    });
    return response.end(type ? host.rewrite(name, String(bytes)) : bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    address: `http://127.0.0.1:${server.address().port}${folder}`,
    served: new Map(),
    rewrite: (_, text) => text,
    stop: () =>
      new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      }),
  };
  return host;
}
