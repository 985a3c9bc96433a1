import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { Kysely, Migrator, sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../harness/programs.ts";
import { createRandom, drawBelow } from "../../src/engine/random.ts";
import { boardOf } from "../../src/server/boards/calendar.ts";
import { connectDatabase } from "../../src/server/database/connect.ts";
import { putEntry } from "../../src/server/database/entries.ts";
import { enterGame, issueTickets, setListing } from "../../src/server/database/games.ts";
import { watchHealth } from "../../src/server/database/health.ts";
import { storeMatch } from "../../src/server/database/matches.ts";
import { MIGRATIONS } from "../../src/server/database/migrations.ts";
import { readBoard } from "../../src/server/database/pages.ts";
import { addPlayer, deletePlayer, findPlayer, renamePlayer } from "../../src/server/database/players.ts";
import { postgresDialect } from "../../src/server/database/postgres.ts";
import { sweepBoards } from "../../src/server/database/sweep.ts";
import { withPlayer } from "../../src/server/database/transactions.ts";
import { tempFolder } from "../command.ts";
import { copyReleasedDatabase, expectToOpenWhole, rowsIn } from "../server/released.ts";
import { testStorage } from "../server/storage.ts";

let postgres;
let database;
beforeAll(async () => {
  postgres = await startPostgres();
  database = await connectDatabase({ database: postgres.url });
});
afterAll(() => database.destroy().then(postgres.stop));

describe("PostgreSQL", () => void testStorage(() => connectDatabase({ database: postgres.url })));

async function listedPlayer() {
  const hash = randomUUID();
  await addPlayer(database, hash, "Ana");
  const { id } = await findPlayer(database, hash);
  await setListing(database, id, true);
  return id;
}

const enter = (player, table, merit) =>
  enterGame(database, {
    id: randomUUID(),
    ticket: null,
    opening: null,
    player,
    table,
    day: 20_000,
    merit,
    replayFile: "",
  });

const play = (...players) =>
  storeMatch(database, {
    id: randomUUID(),
    players,
    places: [1, 2],
    isForfeit: false,
    isRated: true,
    replayFile: "",
  });

/** Leaves a transaction open that has changed a player's entry, and so the count of its bucket. */
function hold(player, table, cost) {
  return new Promise((resolve) => {
    const ended = withPlayer(database, player, async (transaction) => {
      await putEntry(transaction, boardOf(table, "all", 0), { player, cost, game: null, public_at: 0 });
      await new Promise((release) => resolve({ commit: () => ended.then(release()) }));
    });
  });
}

test("a transaction held open on one player delays no other, though they share a bucket", async () => {
  const [ana, bea, cruz] = [await listedPlayer(), await listedPlayer(), await listedPlayer()];
  await enter(ana, "held", 5000);
  const held = await hold(ana, "held", -5001);
  // These outnumber the pool's connections.
  const waiting = [play(bea, ana), ...Array.from({ length: 15 }, () => issueTickets(database, ana))];
  expect(await enter(bea, "held", 5002)).toMatchObject({ all: 1 });
  await play(bea, cruz);
  await enter(cruz, "held", 5000);
  await sweepBoards(database, Date.now());
  await deletePlayer(database, cruz);
  await watchHealth(database, false).ping();
  // If any of that had waited for Ana, it could have gone on only by the end of her transaction, and this would fail.
  await held.commit();
  await Promise.all(waiting);
  expect(await readBoard(database, "held", 1, ana)).toMatchObject({
    total: 2,
    around: [
      { place: 1, merit: 5002 },
      { place: 2, merit: 5001 },
    ],
  });
});

test("PostgreSQL ends the transaction of a process that has vanished, and its player can go on", async () => {
  const ana = await listedPlayer();
  const held = await hold(ana, "vanished", -1);
  await renamePlayer(database, ana, "Anabel");
  await expect(held.commit()).rejects.toThrow();
  expect(await readBoard(database, "vanished", 1, ana)).toMatchObject({ total: 0 });
});

test("PostgreSQL itself limits the wait for a lock, and a statement", async () => {
  const { rows } = await sql`select current_setting('statement_timeout') as limit`.execute(database);
  expect(rows).toEqual([{ limit: "10s" }]);
  await database.transaction().execute(async (transaction) => {
    await sql`lock table players`.execute(transaction);
    await expect(findPlayer(database, "")).rejects.toThrow("lock timeout");
  });
});

test("crossing matches, games, departures and sweeps all succeed, and every bucket's count is right", async () => {
  const players = await Promise.all(Array.from({ length: 12 }, listedPlayer));
  const random = createRandom(1);
  const anyone = () => players[drawBelow(random, players.length)];
  const writes = [
    () => play(anyone(), anyone()),
    () => enter(anyone(), "crowd", 5000 + drawBelow(random, 200)),
    () => enter(anyone(), "crowd", 5000 + drawBelow(random, 200)),
    () => setListing(database, anyone(), drawBelow(random, 4) > 0),
    () => sweepBoards(database, Date.now()),
  ];
  await Promise.all(
    Array.from({ length: 8 }, async () => {
      for (let count = 0; count < 50; count++) await writes[drawBelow(random, writes.length)]();
    }),
  );
  const { rows } = await sql`select board, bucket from (
      select board, bucket, entries from bucket_counts union all select board, bucket, -1 from entries
    ) as counts group by board, bucket having sum(entries) <> 0`.execute(database);
  expect(rows).toEqual([]);
});

test("a ping fails while PostgreSQL is read-only, and then passes again", async () => {
  async function setReadOnly(value) {
    await sql.raw(`alter system set default_transaction_read_only = ${value}`).execute(database);
    await sql`select pg_reload_conf()`.execute(database);
  }
  const { ping } = watchHealth(database, false);
  const outcome = () => ping().then(() => "ok", String);
  await setReadOnly("on");
  await expect.poll(outcome, { timeout: 20_000 }).toContain("read-only");
  await setReadOnly("off");
  await expect.poll(outcome, { timeout: 20_000 }).toBe("ok");
});

test("the released database's rows open whole, in two processes at once", async () => {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyReleasedDatabase(folder);
  const before = rowsIn(folder);
  await sql`create database released`.execute(database);
  const url = postgres.url.replace(/postgres$/, "released");
  const old = new Kysely({ dialect: postgresDialect(url, true) });
  await new Migrator({ db: old, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo(
    "002-leaderboards",
  );
  for (const table of ["players", "matches", "tickets", "games", "entries", "buckets"])
    await old.insertInto(table).values(before[table]).execute();
  await old.destroy();
  await expectToOpenWhole(async () => {
    const [first, second] = await Promise.all([1, 2].map(() => connectDatabase({ database: url })));
    await second.destroy();
    return first;
  }, before);
});
