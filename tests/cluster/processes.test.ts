// Two processes behind nginx, sharing Redis and PostgreSQL. The tests run in order, and each leaves less running.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { joinHeadless, newIdentity } from "../../harness/headless-client.ts";
import { freePort, startPostgres } from "../../harness/programs.ts";
import { serve } from "../command.ts";
import {
  answerOf,
  healthOf,
  logOf,
  meetInQueue,
  openRoom,
  profileOf,
  startShortMatch,
} from "../server/play.ts";
import { startNginx, startRedis } from "./programs.ts";

let [redis, postgres, nginx, nodes] = [];

const SOON = { timeout: 20_000, interval: 200 };

beforeAll(async () => {
  const ports = [await freePort(), await freePort()];
  [redis, postgres, nginx] = await Promise.all([startRedis(), startPostgres(), startNginx(ports)]);
  nodes = await Promise.all(
    ports.map((port, index) =>
      serve([
        "--port",
        port,
        "--redis",
        redis.url,
        "--database",
        postgres.url,
        "--public-url",
        `${nginx.url}node/${index + 1}`,
      ]),
    ),
  );
});
afterAll(() => Promise.all([...nodes, nginx, redis, postgres].map((program) => program.stop())));

const atOrigin = ({ identity }) => ({ ...identity, url: nginx.url });

test("players of different processes meet in the queue, and either process knows their ratings", async () => {
  const clients = await meetInQueue(nodes.map(({ address }) => newIdentity(address)));
  expect(clients[0].socket.url).toMatch(`${new URL(nginx.url).host}/node/`);
  await (await startShortMatch(clients)).result;
  for (const { address } of nodes)
    expect(await profileOf({ ...clients[0].identity, url: address })).toMatchObject({ rating: 1662 });
});

test("a shared link names no one process", async () => {
  expect((await (await fetch(`${nodes[0].address}api/health`)).json()).sharedUrl).toBe(nginx.url);
});

async function command(...words) {
  const client = new Redis(redis.url);
  await client.call(...words).finally(() => client.disconnect());
}

/** Stops Redis, and gives a function that starts it again. */
async function crash(snapshot) {
  await redis.stop();
  return async () => {
    redis = await startRedis({ port: redis.port, snapshot });
  };
}

test.each([
  ["has lost everything", () => crash()],
  ["has gone back to a snapshot", (snapshot) => crash(snapshot)],
  [
    "has hung",
    () => {
      redis.child.kill("SIGSTOP");
      return () => redis.child.kill("SIGCONT");
    },
  ],
])("after Redis %s, an invitation, a reconnection and Quick match all work", async (_, interrupt) => {
  await command("SAVE");
  const snapshot = readFileSync(join(redis.folder, "dump.rdb"));
  const host = await joinHeadless(newIdentity(nodes[0].address), "rooms");
  const waiter = await joinHeadless(newIdentity(nodes[0].address), "queue");
  const route = `rooms/${host.latest.room.code}`;
  const guest = newIdentity(nodes[1].address);
  await profileOf(guest);

  const restore = await interrupt(snapshot);
  for (const { address } of nodes) await expect.poll(() => healthOf(address), SOON).toBe(503);
  for (const path of ["rooms", "queue", route])
    expect(await answerOf(guest, "POST", path, { tab: "" })).toMatchObject({ error: "unavailable" });
  await restore();

  // A page would give up on any other refusal.
  const refusals = new Set(["unavailable"]);
  await expect
    .poll(
      async () => refusals.add((await answerOf(guest, "POST", route, { tab: "" })).error).has(undefined),
      SOON,
    )
    .toBe(true);
  expect([...refusals]).toEqual(["unavailable", undefined]);
  for (const { address } of nodes) await expect.poll(() => healthOf(address), SOON).toBe(200);
  expect((await joinHeadless(guest, route)).latest.room.you).toBe(1);
  expect((await joinHeadless({ ...host.identity, url: guest.url }, route)).latest.room.you).toBe(0);
  const rival = await joinHeadless(guest, "queue");
  await Promise.all([waiter, rival].map((client) => client.until(() => client.latest.matched)));
  expect(rival.latest.matched).toBe(waiter.latest.matched);
});

test("a process that is only reconnecting to Redis keeps its rooms", async () => {
  const host = await joinHeadless(newIdentity(nodes[0].address), "rooms");
  const [guest, code] = [newIdentity(nodes[1].address), host.latest.room.code];
  await profileOf(guest);
  const client = new Redis(redis.url);
  // The host's process has the most rooms, and so the most subscriptions.
  const subscribers = [...(await client.client("LIST")).matchAll(/^id=(\d+) .* sub=(\d+)/gm)];
  await client.client("KILL", "ID", subscribers.sort((one, other) => other[2] - one[2])[0][1]);
  expect(await client.pubsub("NUMSUB", `columnas:0:${code}`)).toEqual([`columnas:0:${code}`, 0]);
  client.disconnect();
  expect(await answerOf(guest, "POST", `rooms/${code}`, { tab: "" })).toMatchObject({ status: 200 });
  expect(await answerOf(guest, "POST", "rooms/ABCD2345", { tab: "" })).toMatchObject({ error: "noRoom" });
  await expect.poll(() => healthOf(nodes[0].address), SOON).toBe(200);
});

test("while one process hangs the other takes the queue, and afterwards its invitation still works", async () => {
  const waiter = await joinHeadless(newIdentity(nodes[0].address), "queue");
  waiter.socket.close();
  const [hung, other] = waiter.socket.url.includes("/node/1/") ? nodes : nodes.toReversed();
  const host = await joinHeadless(newIdentity(hung.address), "rooms");
  const [guest, route] = [newIdentity(other.address), `rooms/${host.latest.room.code}`];
  await profileOf(guest);
  hung.stop("SIGSTOP");
  onTestFinished(() => void hung.stop("SIGCONT"));
  for (let tries = 0; tries < 3; tries++)
    expect(await answerOf(guest, "POST", route, { tab: "" })).toMatchObject({ error: "unavailable" });
  await meetInQueue([newIdentity(other.address), newIdentity(other.address)]);
  hung.stop("SIGCONT");
  expect((await joinHeadless(guest, route)).latest.room.you).toBe(1);
});

test("a process with no database is handed no match and no queue", async () => {
  const nowhere = `postgres://columnas@127.0.0.1:${await freePort()}/columnas`;
  const idle = await serve([
    "--redis",
    redis.url,
    "--database",
    nowhere,
    "--public-url",
    `${nginx.url}node/3`,
  ]);
  const clients = await meetInQueue(nodes.map(({ address }) => newIdentity(address))).finally(() =>
    idle.stop(),
  );
  expect(clients[0].socket.url).toMatch(/\/node\/[12]\//);
});

test("when one process is killed, its match is void, the other's goes on, and new ones start", async () => {
  const [doomed, spared] = [
    await openRoom(nodes[0].address, nginx.url),
    await openRoom(nodes[1].address, nginx.url),
  ];
  // The queue is made on one of the two, and must be there afterwards either way.
  await joinHeadless(newIdentity(nodes[0].address), "queue").then(({ socket }) => socket.close());
  const [lost, kept] = [await startShortMatch(doomed), await startShortMatch(spared)];
  await nodes[0].stop("SIGKILL");

  await expect(lost.result).rejects.toThrow("closed");
  for (const client of doomed) {
    expect(
      await answerOf(atOrigin(client), "POST", `rooms/${client.latest.room.code}`, { tab: "headless" }),
    ).toMatchObject({ error: "noRoom" });
    expect(await answerOf(atOrigin(client), "GET", `matches/${client.latest.match.id}`)).toMatchObject({
      error: "notFound",
    });
  }
  expect(await kept.result).toMatchObject({ places: [1, 2], isForfeit: false });

  const fresh = [await openRoom(nginx.url), await meetInQueue(doomed.map(atOrigin))];
  const results = await Promise.all(fresh.map(async (clients) => (await startShortMatch(clients)).result));
  expect(results).toMatchObject([
    { places: [1, 2], ratings: null },
    { places: [1, 2], ratings: [{ change: 162 }, { change: -162 }] },
  ]);
});

test("with Redis down, SIGTERM still lets a match end as usual, and the whole log is JSON", async () => {
  const { result } = await startShortMatch(await openRoom(nginx.url));
  await redis.stop();
  const exited = nodes[1].stop("SIGTERM");
  expect(await result).toMatchObject({ places: [1, 2] });
  expect(await exited).toEqual([0, null]);
  expect(logOf(nodes[1])).toContain("Redis is back");
});

test("a process that starts with no Redis, or with the wrong password, says so and comes online by itself", async () => {
  const server = await serve(["--redis", redis.url.replace("//", "//:sesame@")]);
  onTestFinished(() => server.stop());
  await expect.poll(() => logOf(server).join()).toMatch(/Redis cannot be used: .*ECONNREFUSED/);
  redis = await startRedis({ port: redis.port, password: "other" });
  await expect.poll(() => logOf(server).join(), SOON).toContain("the Redis password is wrong or missing");
  expect(await healthOf(server.address)).toBe(503);
  await redis.stop();
  redis = await startRedis({ port: redis.port, password: "sesame" });
  await expect.poll(() => healthOf(server.address), SOON).toBe(200);
  await meetInQueue([newIdentity(server.address), newIdentity(server.address)]);
  expect(server.output.stderr).not.toContain("sesame");
});
