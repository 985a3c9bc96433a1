// The embedded database under faults, and through upgrades and backups.

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import Libsql from "libsql";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { connectDatabase, connectExisting } from "../../src/server/database/connect.ts";
import { issueTickets } from "../../src/server/database/games.ts";
import { watchHealth } from "../../src/server/database/health.ts";
import { addPlayer, findPlayer, renamePlayer } from "../../src/server/database/players.ts";
import { backUp } from "../../src/server/database/sqlite.ts";
import { columnas, tempFolder } from "../command.ts";
import { copyReleasedDatabase, expectToOpenWhole, rowsIn } from "./released.ts";

let data;
let file;
beforeEach(() => {
  data = tempFolder();
  file = join(data, "columnas.db");
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(data, { recursive: true });
});

async function open() {
  const database = await connectDatabase({ data });
  onTestFinished(() => database.destroy());
  return database;
}

const pragma = (database, text) => sql.raw(`pragma ${text}`).execute(database);

test("the released database opens whole", async () => {
  copyReleasedDatabase(data);
  await expectToOpenWhole(() => connectDatabase({ data }), rowsIn(data));
});

test("after writes that met another connection's lock, each write that is acknowledged is committed", async () => {
  const database = await open();
  await addPlayer(database, "ana", "Ana");
  const { id } = await findPlayer(database, "ana");
  await pragma(database, "busy_timeout = 0");
  const other = new Libsql(file);
  other.exec("begin immediate");
  await expect(issueTickets(database, id)).rejects.toThrow("locked");
  await expect(addPlayer(database, "bea", "Bea")).rejects.toThrow("locked");
  expect(await findPlayer(await open(), "ana")).toMatchObject({ id });
  other.exec("rollback");
  other.close();
  await issueTickets(database, id);
  await renamePlayer(database, id, "Anabel");
  await addPlayer(database, "bea", "Bea");
  expect(rowsIn(data)).toMatchObject({
    players: [{ name: "Anabel" }, { name: "Bea" }],
    tickets: { length: 10 },
  });
});

test("no admin command migrates, and a backup copies an older or a newer release's database as it is", async () => {
  copyReleasedDatabase(data);
  const [older, newer] = ["older", "newer"].map((name) => mkdirSync(join(data, name), { recursive: true }));
  const before = rowsIn(data);
  expect(columnas(["admin", "backup", join(older, "columnas.db"), "--data", data]).status).toBe(0);
  expect(columnas(["admin", "reset-rating", "Ana", "--data", data])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("of an older release"),
  });
  expect([rowsIn(data), rowsIn(older)]).toEqual([before, before]);

  await (await open()).insertInto("kysely_migration").values({ name: "999", timestamp: "2099" }).execute();
  await expect(connectExisting({ data })).rejects.toThrow("a newer release");
  backUp(data, join(newer, "columnas.db"));
  expect(rowsIn(newer)).toEqual(rowsIn(data));
});

/** Overwrites the first page of a table, and gives a function that mends it. */
function damage(table) {
  const reader = new Libsql(file);
  reader.exec("pragma wal_checkpoint(truncate)");
  const [{ rootpage }] = reader.prepare("select rootpage from sqlite_schema where name = ?").all([table]);
  reader.close();
  const whole = readFileSync(file);
  writeFileSync(file, Buffer.from(whole).fill(0xff, 4096 * (rootpage - 1), 4096 * rootpage));
  return () => writeFileSync(file, whole);
}

test("a backup that fails leaves no file", () => {
  copyReleasedDatabase(data);
  damage("games");
  expect(() => backUp(data, join(data, "copy.db"))).toThrow(/copy.db was not saved: .*malformed/);
  expect(readdirSync(data)).toEqual(["columnas.db"]);
});

test.each([0, 1, 50, 4096, 100_000])(
  "a file that is cut to %i bytes is refused, and left alone",
  async (size) => {
    copyReleasedDatabase(data);
    truncateSync(file, size);
    await expect(open()).rejects.toThrow(/cut short|malformed|not a database/);
    expect(statSync(file).size).toBe(size);
  },
);

test("a file that was copied without its write-ahead log does not start as a new database", async () => {
  await open();
  const copy = mkdirSync(join(data, "copy"), { recursive: true });
  writeFileSync(join(copy, "columnas.db"), readFileSync(file));
  await expect(connectDatabase({ data: copy })).rejects.toThrow("cut short");
});

async function watched() {
  vi.useFakeTimers({ toFake: ["performance"] });
  const database = await open();
  const { ping, noteFault } = watchHealth(database, true);
  await ping();
  const pingLater = () => vi.advanceTimersByTimeAsync(5000).then(ping);
  return { database, ping, pingLater, noteFault };
}

test("a ping fails while the database is read-only, and after a write that did not fit", async () => {
  const { database, ping, pingLater, noteFault } = await watched();
  await pragma(database, "query_only = on");
  await expect(ping()).rejects.toThrow("readonly");
  await pragma(database, "query_only = off");
  await pingLater();
  await pragma(database, "max_page_count = 1");
  await expect(addPlayer(database, "ana", "a".repeat(1e6)).catch(noteFault)).rejects.toThrow("full");
  await expect(ping()).rejects.toThrow("full");
  await pingLater();
});

test("a ping fails from the first sign of damage until it is mended, and at a start on a damaged file", async () => {
  const { database, ping, pingLater, noteFault } = await watched();
  let mend = damage("players");
  await expect(ping()).rejects.toThrow("malformed");
  mend();
  await pingLater();

  mend = damage("games");
  await expect(watchHealth(database, true).ping()).rejects.toThrow(/damaged|malformed/);
  await expect(database.selectFrom("games").selectAll().execute().catch(noteFault)).rejects.toThrow(
    "malformed",
  );
  await expect(pingLater()).rejects.toThrow(/damaged|malformed/);
  mend();
  await pingLater();
});
