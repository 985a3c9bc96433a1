import type { RequestListener } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const SITE = fileURLToPath(new URL("../site/", import.meta.url));

/** Serves the built game. */
export function createSiteListener(): RequestListener {
  // `dev` looks at the disk on each request, so a rebuild never leaves a stale list of files.
  const serveFile = sirv(SITE, {
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    // A file under assets/ has the hash of its contents in its name.
    setHeaders: (response, path) =>
      path.startsWith("/assets/") &&
      response.setHeader("Cache-Control", "public, max-age=31536000, immutable"),
  });
  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    // The files are small, and a backward range makes sirv throw.
    delete request.headers.range;
    // sirv leaves this out of a 304.
    response.setHeader("Vary", "Accept-Encoding");
    serveFile(request, response);
  };
}
