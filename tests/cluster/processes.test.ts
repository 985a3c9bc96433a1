// Two processes behind nginx, sharing Redis and PostgreSQL. The tests run in order, and each leaves less running.

import { afterAll, beforeAll, expect, test } from "vitest";
import { joinHeadless, newIdentity } from "../../bench/online/client.ts";
import { freePort, startPostgres } from "../../bench/programs.ts";
import { serve } from "../command.ts";
import { answerOf, meetInQueue, openRoom, profileOf, startShortMatch } from "../server/play.ts";
import { startNginx, startRedis } from "./programs.ts";

let [redis, postgres, nginx, nodes] = [];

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
  expect(await kept.result).toMatchObject({ winner: 0, isForfeit: false });

  const fresh = [await openRoom(nginx.url), await meetInQueue(doomed.map(atOrigin))];
  const results = await Promise.all(fresh.map(async (clients) => (await startShortMatch(clients)).result));
  expect(results).toMatchObject([
    { winner: 0, ratings: null },
    { winner: 0, ratings: [{ change: 162 }, { change: -162 }] },
  ]);
});

test("with Redis down, a running match ends as usual, and a new room is refused and not left hanging", async () => {
  const clients = await openRoom(nginx.url);
  const { result } = await startShortMatch(clients);
  await redis.stop();
  expect(
    await answerOf({ ...clients[0].identity, url: nodes[1].address }, "POST", "rooms", { tab: "" }),
  ).toMatchObject({
    error: "unavailable",
  });
  expect((await fetch(`${nodes[1].address}api/health`)).status).toBe(503);
  expect(await result).toMatchObject({ winner: 0 });
});
