// During an upgrade, processes of two releases share one Redis. The test plays the other process.

import { once } from "node:events";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { newIdentity } from "../../harness/headless-client.ts";
import { PROTOCOL } from "../../src/online/protocol.ts";
import { serve } from "../command.ts";
import { answerOf, profileOf } from "../server/play.ts";
import { startRedis } from "./programs.ts";

test("a room gives no seat to a page that comes through a process with another protocol", async () => {
  const redis = await startRedis();
  const server = await serve(["--redis", redis.url]);
  const [publisher, subscriber] = [new Redis(redis.url), new Redis(redis.url)];
  onTestFinished(() => {
    for (const connection of [publisher, subscriber]) connection.disconnect();
    return Promise.all([server.stop(), redis.stop()]);
  });
  const host = newIdentity(server.address);
  await profileOf(host);
  const { roomId } = (await answerOf(host, "POST", "rooms", { tab: "host" })).room;
  const channel = `columnas:0:${roomId}`;
  await expect.poll(() => publisher.pubsub("CHANNELS", channel)).toHaveLength(1);
  await subscriber.subscribe("columnas:0:other");

  async function askForSeat(protocol) {
    const player = { id: "guest", tokenHash: "guest", name: "Guest", rating: 1500 };
    const caller = { address: "127.0.0.1", player: "guest", isReturning: false };
    const request = ["reserveSeat", roomId, { player, tab: "guest", caller }, protocol];
    const replied = once(subscriber, "message");
    await publisher.publish(channel, JSON.stringify({ kind: "request", from: "other", id: "1", request }));
    return JSON.parse((await replied)[1]).reply;
  }

  expect(await askForSeat(PROTOCOL)).toMatchObject({ answer: { room: { roomId } } });
  expect(await askForSeat("0.other")).toEqual({ refusal: "noRoom" });
});
