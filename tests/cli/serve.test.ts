import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { columnas, serve } from "../command.ts";

let server;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

/** Unlike `fetch`, this sends the path as it is written, and unpacks nothing. */
async function answerTo(path, options = {}) {
  const [response] = await once(request(server.address, { path, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const statusOf = async (path, options) => (await answerTo(path, options)).status;

const SCRIPT = `/assets/${readdirSync("dist/site/assets").find((name) => /^index-.*\.js$/.test(name))}`;

test("the game is served on loopback", async () => {
  expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(server.address)).text()).toContain("<title>Columnas</title>");
});

test.each([
  ["gzip, deflate, br", "br", brotliDecompressSync],
  ["gzip", "gzip", gunzipSync],
  ["identity", undefined, (bytes) => bytes],
])("a browser that takes %s gets the page and its script as %s", async (accepted, encoding, unpack) => {
  for (const [path, file, type] of [
    ["/", "/index.html", "text/html"],
    [SCRIPT, SCRIPT, "text/javascript"],
  ]) {
    const { headers, body } = await answerTo(path, { headers: { "accept-encoding": accepted } });
    expect([headers["content-encoding"], headers.vary]).toEqual([encoding, "Accept-Encoding"]);
    expect(headers["content-type"]).toContain(type);
    expect(unpack(body).equals(readFileSync(`dist/site${file}`))).toBe(true);
  }
});

test("an answer that nothing has changed still varies with the encoding", async () => {
  const { etag } = (await answerTo("/")).headers;
  const { headers, body } = await answerTo("/", { headers: { "if-none-match": etag } });
  expect([body.length, headers.vary]).toEqual([0, "Accept-Encoding"]);
});

test("a file with a hash in its name is cached for good, and no other answer is", async () => {
  const cachingOf = async (path) => (await answerTo(path)).headers["cache-control"];
  expect(await cachingOf(SCRIPT)).toBe("public, max-age=31536000, immutable");
  for (const path of ["/", "/sw.js"]) expect(await cachingOf(path)).toBe("no-cache");
  expect(await cachingOf("/assets/gone-12345678.js")).toBeUndefined();
});

test.each([
  "/package.json",
  "/../cli/main.js",
  "/%2e%2e/%2e%2e/package.json",
  "/..%2fcli/main.js",
  "/%",
  "/%00",
])("%s is not served", async (path) => {
  expect(await statusOf(path)).toBe(404);
});

test("odd requests do not stop the server", async () => {
  expect(await statusOf("/", { method: "POST" })).toBe(405);
  expect(await statusOf("/", { headers: { range: "bytes=9-1" } })).toBe(200);
});

test("a port in use gets a clear message", () => {
  const { port } = new URL(server.address);
  const { status, stderr } = columnas(["--no-open", "--port", port, "--data", server.data]);
  expect(stderr).toMatch(new RegExp(`^columnas: port ${port} is already in use\\..*--port\\.\n$`));
  expect(status).toBe(2);
});
