// A player is cut off from a rated match while something has failed. Each test waits out their 30 s, so all run together.

import pg from "pg";
import { test } from "vitest";
import { newIdentity } from "../../harness/headless-client.ts";
import { startHeadlessMatch } from "../../harness/headless-match.ts";
import { startPostgres } from "../../harness/programs.ts";
import { serve } from "../command.ts";
import { dropsAtOnce, logOf, meetInQueue } from "../server/play.ts";
import { startRedis } from "./programs.ts";

async function makeReadOnly({ url }) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query("alter system set default_transaction_read_only = on");
  await client.query("select pg_reload_conf()");
  await client.end();
}

const VOID = { places: null, isForfeit: false, ratings: null };

test.concurrent.for([
  ["with nothing down, they forfeit", () => undefined, { places: [1, 2], ratings: [{}, { change: -162 }] }],
  ["with Redis down, the match is void", ({ redis }) => redis.stop(), VOID],
  ["with the database down, the match is void", ({ postgres }) => postgres.stop(), VOID],
  [
    "a read-only database would let them in, so they forfeit, but no rating is announced",
    ({ postgres }) => makeReadOnly(postgres),
    { places: [1, 2], isForfeit: true, ratings: null },
  ],
])("%s", { timeout: 120_000 }, async ([, fail, result], { expect, onTestFinished }) => {
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  const server = await serve(["--redis", redis.url, "--database", postgres.url]);
  onTestFinished(() => Promise.all([server, redis, postgres].map((program) => program.stop())));
  const [stayer, leaver] = await meetInQueue([newIdentity(server.address), newIdentity(server.address)]);

  // Before their first piece, the match would be void anyway.
  const match = await startHeadlessMatch([stayer, leaver], [dropsAtOnce, dropsAtOnce], 120);
  await expect
    .poll(() => match.update() ?? match.state.match.sides[1].game.pieces, { timeout: 20_000 })
    .toBeGreaterThan(0);
  await fail({ redis, postgres });
  leaver.socket.close();
  await stayer.until(() => stayer.latest.room.match?.hold);
  expect(stayer.latest.room.match.hold.awayLeft[1]).toBeGreaterThan(20_000);
  stayer.onMessage = () => stayer.latest.room.match.hold?.awayLeft[0] && stayer.send(["away", false]);
  stayer.send(["away", false]);

  await stayer.until(() => stayer.latest.room.match.result);
  expect(stayer.latest.room.match.result).toMatchObject(result);
  expect(logOf(server).includes("match stored")).toBe(result.ratings !== null);
});
