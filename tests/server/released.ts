// The database that d22d335 wrote, on 30 December 2026. Ana and Begoña have played 30 rated matches. Farmer has won one,
// by a forfeit, from Throwaway, who has also lost an unrated one. There are a Daily and two Time Trials.

import { createHash } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { expect, onTestFinished, vi } from "vitest";
import { parseReplayFile } from "../../src/formats/replay-file.ts";
import { LADDER } from "../../src/online/boards.ts";
import { dayAt } from "../../src/server/boards/calendar.ts";
import { openingOf } from "../../src/server/boards/opening.ts";
import { enterGame, findReplay } from "../../src/server/database/games.ts";
import { findResult } from "../../src/server/database/matches.ts";
import { readBoard } from "../../src/server/database/pages.ts";
import { findPlayer } from "../../src/server/database/players.ts";
import { sweepBoards } from "../../src/server/database/sweep.ts";

export function copyReleasedDatabase(folder) {
  copyFileSync(new URL("../fixtures/d22d335/columnas.db", import.meta.url), join(folder, "columnas.db"));
}

/** The rows of each table of the embedded database in this folder. */
export function rowsIn(folder) {
  const file = new Libsql(join(folder, "columnas.db"));
  const tables = file.prepare("select name from sqlite_schema where type = 'table'").all();
  const rows = Object.fromEntries(
    tables.map(({ name }) => [name, file.prepare(`select * from ${name}`).all()]),
  );
  file.close();
  return rows;
}

/** `open` migrates a database that holds the rows `before`. */
export async function expectToOpenWhole(open, before) {
  vi.setSystemTime("2026-12-30T18:00Z");
  onTestFinished(() => vi.useRealTimers());
  const database = await open();
  onTestFinished(() => database.destroy());
  const rowsOf = (table) => database.selectFrom(table).selectAll().execute();
  const expected = { ...before, entries: before.entries.filter(({ cost }) => cost !== -1662) };
  for (const table of ["players", "tickets", "games", "entries"]) {
    const rows = await rowsOf(table);
    expect(rows).toHaveLength(expected[table].length);
    for (const row of expected[table]) expect(rows).toContainEqual(expect.objectContaining(row));
  }

  const [matches, seats] = [await rowsOf("matches"), await rowsOf("seats")];
  expect([matches.length, seats.length]).toEqual([32, 64]);
  for (const { id, first_player, second_player, result, replay, ended_at } of before.matches) {
    const { winner, ...outcome } = JSON.parse(result);
    const places = [0, 1].map((seat) => (seat === winner ? 1 : 2));
    expect(await findResult(database, id)).toEqual({ ...outcome, places });
    expect(matches.find((match) => match.id === id)).toMatchObject({ replay, ended_at });
    for (const [seat, player] of [first_player, second_player].entries())
      expect(seats.find((row) => row.match_id === id && row.seat === seat).player).toBe(player);
  }

  const [ana, begoña, farmer] = await Promise.all(
    ["Ana", "Begoña", "Farmer"].map((token) =>
      findPlayer(database, createHash("sha256").update(token).digest("hex")),
    ),
  );
  expect([ana, farmer]).toMatchObject([
    { rating: 1508, isProvisional: false },
    { rating: 1662, isProvisional: true },
  ]);
  const read = (board) => readBoard(database, board, 1, null);
  expect(await read(LADDER)).toMatchObject({ total: 2, rows: [{ name: "Ana" }, { name: "Begoña" }] });
  const trials = await read("time-trial.0");
  expect(trials).toMatchObject({ total: 2, rows: [{ merit: 86_095 }, { merit: 84_500 }] });
  expect(parseReplayFile(await findReplay(database, trials.rows[0].game)).result.score).toBe(86_095);

  const daily = before.games.find(({ replay }) => parseReplayFile(replay).mode === "daily");
  expect(await read("daily.0")).toMatchObject({ rows: [{ name: "Ana", game: null }] });
  const opening = openingOf(parseReplayFile(daily.replay));
  const copy = {
    id: "copy",
    ticket: null,
    table: "daily.0",
    day: dayAt(Date.now()),
    merit: 31_790,
    opening,
    replayFile: daily.replay,
  };
  expect(await enterGame(database, { ...copy, player: begoña.id })).toBe("copied");
  expect(await enterGame(database, { ...copy, player: ana.id })).toEqual({ today: 1, week: 1, all: 1 });
  vi.setSystemTime("2026-12-31T12:00Z");
  expect(await findReplay(database, daily.id)).toBe(daily.replay);

  for (const [date, total] of [
    ["2027-09-25", 2],
    ["2027-10-10", 0],
  ]) {
    await sweepBoards(database, Date.parse(date));
    expect(await read(LADDER)).toMatchObject({ total });
  }
  expect(new Set((await rowsOf("bucket_counts")).map(({ board }) => board))).toEqual(
    new Set([LADDER, "daily.0", "time-trial.0"]),
  );
}
