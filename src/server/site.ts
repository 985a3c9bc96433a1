import type { RequestListener, ServerResponse } from "node:http";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { log } from "./log.ts";

export const SITE = fileURLToPath(new URL("../site/", import.meta.url));

/** Serves the built game. */
export function createSiteListener(): RequestListener {
  // `dev` looks at the disk on each request, so a rebuild never leaves a stale list of files.
  const options = { dev: true, brotli: true, gzip: true };
  const servePage = sirv(SITE, {
    ...options,
    etag: true,
    // Chromium would ask for the icon again at each change of screen.
    setHeaders: (response, path) =>
      path === "/icon.svg" && response.setHeader("Cache-Control", "max-age=3600"),
  });
  // A file under assets/ has the hash of its contents in its name, so a browser never asks whether it has changed.
  const serveAsset = sirv(SITE, {
    ...options,
    setHeaders: (response) => response.setHeader("Cache-Control", "public, max-age=31536000, immutable"),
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
    const isAsset = request.url?.startsWith("/assets/");
    // The page reads this to know, without asking, that it has a server. Its copy in the offline cache keeps it.
    if (!isAsset) response.setHeader("Server-Timing", "columnas");
    // HTTP/1.1 keeps a connection open without being told, and a first visit fetches over a dozen assets.
    if (isAsset && request.httpVersion === "1.1") response.removeHeader("Connection");
    response.once("pipe", (file) => readToEnd(file, response));
    try {
      (isAsset ? serveAsset : servePage)(request, response);
    } catch (error) {
      fail(response, error);
    }
  };
}

/**
 * sirv pipes a file with no clean-up, so a download that stalls or is cancelled would keep it open. The files are small,
 * so each is read to its end, and closed, whatever the client does.
 */
function readToEnd(file: Readable, response: ServerResponse): void {
  file.on("pause", () => file.resume()).on("error", (error) => fail(response, error));
}

/** The status may have been written already, so only a broken connection can tell the client. */
function fail(response: ServerResponse, error: unknown): void {
  log.error({ err: error }, "a file could not be read");
  response.destroy();
}
