import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../harness/programs.ts";
import { publicFolderOf } from "../../src/server/addresses.ts";
import { columnas, serve, tempFolder } from "../command.ts";
import { logOf } from "../server/play.ts";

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

test("an idle connection is kept for longer than a proxy keeps it", async () => {
  expect((await answerTo("/", { headers: { connection: "keep-alive" } })).headers["keep-alive"]).toBe(
    "timeout=1000",
  );
});

test.each([
  ["https://host.example", false, "https://host.example/"],
  ["https://host.example/games/columnas", false, "https://host.example/games/columnas/"],
  ["https://host.example/node/1/", false, "https://host.example/node/1/"],
  ["https://host.example/node/1", true, "https://host.example/"],
  ["https://host.example/games/node/2/", true, "https://host.example/games/"],
  ["https://host.example/games", true, "https://host.example/games/"],
])("the public URL %s, with Redis %s, is shared as %s", (url, hasRedis, shared) => {
  expect(publicFolderOf(new URL(url), hasRedis)).toBe(shared);
});

test.each([
  [{ COLUMNAS_LOG: "loud" }, /the log level "loud" in COLUMNAS_LOG is not one of: trace, /],
  [{ COLUMNAS_TRUST_PROXY: "true" }, /COLUMNAS_TRUST_PROXY.* a number of proxies, or a header/],
  [{ COLUMNAS_REDIS: "redis://:100%@127.0.0.1" }, /password must be percent-encoded/],
])("%j is refused with its cause", (env, cause) => {
  const { status, stderr } = columnas(["--no-open", "--port", "0"], {
    env: { COLUMNAS_DATA: server.data, ...env },
    timeout: 30_000,
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

test.runIf(process.platform === "linux")(
  "npm start takes PORT, closes every file, logs only JSON, and stops on SIGTERM",
  async () => {
    // A copy of the built game under the real start script, with nothing to install or build.
    const [folder, port] = [tempFolder(), await freePort()];
    const manifest = JSON.parse(readFileSync("package.json", "utf8"));
    const scripts = { start: manifest.scripts.start, build: "true" };
    writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, scripts }));
    mkdirSync(join(folder, "scripts"));
    writeFileSync(join(folder, "scripts/install.js"), "");
    cpSync("dist", join(folder, "dist"), { recursive: true });
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
    writeFileSync(join(folder, "dist/site/large.txt"), Buffer.alloc(2 ** 20));
    // This file can be opened, but not read.
    symlinkSync("/proc/self/mem", join(folder, "dist/site/unreadable.txt"));
    const noise =
      'process.on("SIGUSR2", () => { process.emitWarning("a warning"); console.error("two\\nlines"); });';
    writeFileSync(join(folder, "dist/server/deadline.js"), noise, { flag: "a" });

    const npm = spawn("npm", ["start", "--silent", "--", "--no-open", "--data", folder], {
      cwd: folder,
      env: { ...process.env, PORT: String(port) },
      detached: true,
    });
    const exited = once(npm, "close");
    onTestFinished(() => {
      if (npm.stderr.readable) process.kill(-npm.pid, "SIGKILL");
      rmSync(folder, { recursive: true });
    });
    const output = { stderr: "" };
    npm.stderr.on("data", (text) => {
      output.stderr += text;
    });
    expect(String(await once(npm.stdout, "data"))).toContain(`http://127.0.0.1:${port}/`);

    await expect(fetch(`http://127.0.0.1:${port}/unreadable.txt`)).rejects.toThrow();
    await expect.poll(() => logOf({ output })).toEqual(["a file could not be read"]);
    const { pid } = JSON.parse(output.stderr);

    for (let downloads = 0; downloads < 5; downloads++) {
      const socket = connect(port, "127.0.0.1");
      socket.write("GET /large.txt HTTP/1.1\r\nHost: x\r\n\r\n".repeat(8));
      await once(socket, "data");
      socket.destroy();
    }
    const openFiles = () => readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
    await expect.poll(() => openFiles().join(), { timeout: 10_000 }).not.toContain("large.txt");

    process.kill(pid, "SIGUSR2");
    await expect.poll(() => logOf({ output }).slice(1)).toEqual(["two\nlines", "a warning"]);
    npm.kill("SIGTERM");
    expect(await exited).toEqual([0, null]);
  },
);
