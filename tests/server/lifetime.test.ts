// These play in real time, and wait far more than they work, so they run together.

import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { WebSocket } from "ws";
import { joinHeadless, newIdentity } from "../../harness/headless-client.ts";
import { freePort } from "../../harness/programs.ts";
import { columnas, serve, tempFolder } from "../command.ts";
import { answerOf, healthOf, logOf, meetInQueue, openRoom, profileOf, startShortMatch } from "./play.ts";

test.concurrent("a quick match's result and ratings survive kill -9, and go into a backup; no token is kept or logged", async ({
  expect,
}) => {
  const data = tempFolder();
  const first = await serve(["--data", data]);
  const clients = await meetInQueue([newIdentity(first.address), newIdentity(first.address)]);
  const result = await (await startShortMatch(clients)).result;
  await first.stop("SIGKILL");
  expect(result).toMatchObject({
    places: [1, 2],
    isForfeit: false,
    ratings: [{ change: 162 }, { change: -162 }],
  });

  const copy = join(data, "copy");
  mkdirSync(copy);
  expect(columnas(["admin", "backup", join(copy, "columnas.db"), "--data", data]).status).toBe(0);
  const second = await serve(["--data", copy]);
  const winner = { ...clients[0].identity, url: second.address };
  expect(await profileOf(winner)).toMatchObject({ rating: 1662, ratedMatches: 1 });
  expect(await answerOf(winner, "GET", `matches/${clients[0].latest.match.id}`)).toEqual({
    status: 200,
    ...result,
  });
  await second.stop();

  expect(logOf(first)).toEqual(["match stored"]);
  expect(first.output.stderr + readFileSync(join(copy, "columnas.db"), "latin1")).not.toContain(winner.token);
  rmSync(data, { recursive: true });
});

test.concurrent("SIGTERM takes no new room, lets a running match finish, and then exits", async ({
  expect,
}) => {
  const server = await serve();
  const clients = await openRoom(server.address);
  const { result } = await startShortMatch(clients);
  const exited = server.stop("SIGTERM");
  await clients[0].until(() => clients[0].latest.room.isClosing);
  // A supervisor may signal the server both directly and through npm.
  server.stop("SIGTERM");
  expect(await healthOf(server.address)).toBe(503);
  expect(await answerOf(clients[0].identity, "POST", "rooms", { tab: "" })).toMatchObject({
    error: "closing",
  });
  expect(await result).toMatchObject({ places: [1, 2], isForfeit: false });
  expect(await exited).toEqual([0, null]);
});

test.concurrent("with a database that cannot be opened, it says why, serves the solo game, and comes online once it can", async ({
  expect,
}) => {
  const data = tempFolder();
  writeFileSync(join(data, "columnas.db"), "This is no database, though it has the name of one.".repeat(9));
  const server = await serve(["--data", data]);
  await expect
    .poll(() => server.output.stderr)
    .toMatch(/no online play, because the database in .* cannot be opened: .*not a database/);
  expect([(await fetch(server.address)).status, (await fetch(`${server.address}api/health`)).status]).toEqual(
    [200, 503],
  );
  expect(await profileOf(newIdentity(server.address))).toMatchObject({ error: "unavailable" });
  rmSync(join(data, "columnas.db"));
  await expect.poll(() => healthOf(server.address), { timeout: 30_000 }).toBe(200);
  await meetInQueue([newIdentity(server.address), newIdentity(server.address)]);
  expect(logOf(server)).toEqual([expect.stringContaining("cannot be opened"), "the database is open"]);
  await server.stop();
  rmSync(data, { recursive: true });
});

test.concurrent("a socket that has gone silent is dropped, and faulty ones put no stack in the log", async ({
  expect,
}) => {
  const server = await serve();
  const [host, guest] = await openRoom(server.address);
  guest.socket.pause();
  await once(new WebSocket(`${server.address.replace("http", "ws")}a/b?sessionId=c`), "error");
  (await joinHeadless(newIdentity(server.address), "rooms")).socket.send(Buffer.alloc(3000));
  await host.until(() => host.latest.room.seats[1]?.isConnected === false);
  await server.stop();
  expect(server.output.stderr).toBe("");
});

test.concurrent("metrics are served only on their own port", async ({ expect }) => {
  const port = await freePort();
  const server = await serve(["--metrics-port", String(port)]);
  await openRoom(server.address);
  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toMatch(
    /^columnas_rooms 1$[\s\S]*^columnas_sockets 2$/m,
  );
  expect((await fetch(`${server.address}metrics`)).status).toBe(404);
  await server.stop();
});
