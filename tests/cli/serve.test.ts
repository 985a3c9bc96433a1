import { once } from "node:events";
import { request } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { columnas, serve } from "../command.ts";

let server;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

/** Unlike `fetch`, this sends the path as it is written. */
async function statusOf(path, options = {}) {
  const [response] = await once(request(server.address, { path, ...options }).end(), "response");
  response.resume();
  return response.statusCode;
}

test("the game is served on loopback", async () => {
  expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(server.address)).text()).toContain("<title>Columnas</title>");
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
