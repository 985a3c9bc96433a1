import { expect, test, vi } from "vitest";
import { createRandom, drawBelow } from "../../src/engine/random.ts";
import { PERIODS } from "../../src/online/boards.ts";
import { boardOf, DAY_MS } from "../../src/server/boards/calendar.ts";
import {
  enterGame,
  findReplay,
  findTicket,
  issueTickets,
  setListing,
  spendTicket,
} from "../../src/server/database/games.ts";
import { readBoard } from "../../src/server/database/pages.ts";
import { deletePlayer } from "../../src/server/database/players.ts";
import { sweepBoards } from "../../src/server/database/sweep.ts";

/** The leaderboards' part of the storage tests. */
export function testBoards(database, newPlayer) {
  async function listedPlayer(name) {
    const player = await newPlayer(name);
    await setListing(database(), player.id, true);
    return player;
  }

  async function enter(player, table, merit, { day = 20_000, opening = null } = {}) {
    const [{ id }] = await issueTickets(database(), player.id);
    return {
      id,
      places: await enterGame(database(), {
        id,
        player: player.id,
        table,
        day,
        ticket: id,
        opening,
        merit,
        replayFile: id,
      }),
    };
  }

  const read = (board, page = 1, viewer = null) => readBoard(database(), board, page, viewer);

  test("pages, places and neighbours agree with a plain sort, through ties, better games and deletions", async () => {
    const random = createRandom(3);
    const best = new Map();
    for (let count = 0; count < 26; count++) best.set(await listedPlayer(`P${count}`), -Infinity);
    for (const player of [...best.keys(), ...best.keys()]) {
      const merit = [0, -7, 5000 + drawBelow(random, 60), drawBelow(random, 1e6)][drawBelow(random, 4)];
      await enter(player, "sorted", merit);
      best.set(player, Math.max(best.get(player), merit));
    }
    const [gone, left] = best.keys();
    await deletePlayer(database(), gone.id);
    await setListing(database(), left.id, false);
    for (const player of [gone, left]) best.delete(player);

    const rows = (await Promise.all([1, 2, 3, 4].map((page) => read("sorted", page)))).flatMap(
      (page) => page.rows,
    );
    expect(rows.map(({ place, merit }) => [place, merit])).toEqual(
      [...best.values()].sort((one, other) => other - one).map((merit, index) => [index + 1, merit]),
    );
    for (const { id, name } of best.keys()) {
      const at = rows.findIndex((row) => row.name === name);
      expect(await read("sorted", 1, id)).toMatchObject({
        total: 24,
        around: rows.slice(Math.max(at - 2, 0), at + 3).map((row) => ({ ...row, isYou: row.name === name })),
      });
    }
  });

  test("each day and week has its own best, and a replay is kept only while an entry shows it", async () => {
    const ana = await listedPlayer("Ana");
    // Day 20,002 is a Sunday.
    const [sunday, worse, monday] = [
      await enter(ana, "days", 900, { day: 20_002 }),
      await enter(ana, "days", 100, { day: 20_002 }),
      await enter(ana, "days", 500, { day: 20_003 }),
    ];
    const shown = async (period) =>
      (await read(boardOf("days", period, 20_003).key)).rows.map(({ game }) => game);
    expect(await Promise.all(PERIODS.map(shown))).toEqual([[monday.id], [monday.id], [sunday.id]]);
    await sweepBoards(database(), 20_020 * DAY_MS);
    expect(await Promise.all(PERIODS.map(shown))).toEqual([[], [], [sunday.id]]);
    expect(await Promise.all([sunday, worse, monday].map(({ id }) => findReplay(database(), id)))).toEqual([
      sunday.id,
      null,
      null,
    ]);
  });

  test("a weaker game has no place, and a player who has not joined has no entry", async () => {
    const ana = await listedPlayer("Ana");
    const tries = [
      await enter(ana, "weak", 9),
      await enter(ana, "weak", 5),
      await enter(ana, "weak", 5, { day: 20_001 }),
      await enter(await newPlayer(), "weak", 9),
    ];
    expect(tries.map(({ places }) => places)).toEqual([
      { today: 1, week: 1, all: 1 },
      { today: null, week: null, all: null },
      { today: 1, week: null, all: null },
      "notListed",
    ]);
  });

  test("a ticket is its own player's, and is spent once", async () => {
    const [ana, bea] = [await listedPlayer("Ana"), await listedPlayer("Bea")];
    const [{ id, seed }] = await issueTickets(database(), ana.id);
    expect(await findTicket(database(), bea.id, id)).toBeUndefined();
    expect(await spendTicket(database(), bea.id, id)).toBe(false);
    expect(await findTicket(database(), ana.id, id)).toMatchObject({ seed });
    const game = {
      id,
      ticket: id,
      opening: null,
      player: ana.id,
      table: "spent",
      day: 20_000,
      merit: 1,
      replayFile: id,
    };
    const answers = await Promise.all([1, 2, 3].map(() => enterGame(database(), game)));
    expect(answers.filter((answer) => answer !== "badTicket")).toEqual([{ today: 1, week: 1, all: 1 }]);
  });

  test("a game that could not be stored keeps its ticket", async () => {
    const ana = await listedPlayer("Ana");
    const [{ id }] = await issueTickets(database(), ana.id);
    const game = { id, ticket: id, opening: null, player: ana.id, table: "again", day: 20_000, merit: 1 };
    await expect(enterGame(database(), { ...game, replayFile: null })).rejects.toThrow();
    expect(await enterGame(database(), { ...game, replayFile: id })).toMatchObject({ all: 1 });
  });

  test("a Daily's replay is on no board, and is not served, until its date has ended at UTC-12", async () => {
    const day = Date.UTC(2030, 0, 9) / DAY_MS;
    const { id } = await enter(await listedPlayer("Ana"), "daily.0", 5, { day });
    async function shownAt(time) {
      vi.setSystemTime(time);
      const pages = await Promise.all(PERIODS.map((period) => read(boardOf("daily.0", period, day).key)));
      return [...pages.map(({ rows }) => rows[0].game), await findReplay(database(), id)];
    }
    expect(await shownAt("2030-01-09T23:59:59-12:00")).toEqual([null, null, null, null]);
    expect(await shownAt("2030-01-10T00:00:00-12:00")).toEqual([id, id, id, id]);
  });

  test("an opening stays its first sender's, after a better game and after they leave the boards", async () => {
    const [ana, bea] = [await listedPlayer("Ana"), await listedPlayer("Bea")];
    const send = async (player, merit, opening) => (await enter(player, "copies", merit, { opening })).places;
    await send(ana, 5, "first");
    expect(await send(ana, 6, "first")).toMatchObject({ all: 1 });
    await send(ana, 9, "second");
    await setListing(database(), ana.id, false);
    expect([await send(bea, 5, "first"), await send(bea, 9, "second")]).toEqual(["copied", "copied"]);
    expect(await read("copies")).toMatchObject({ total: 0 });
  });

  test("of two who send one opening at once, one is refused", async () => {
    const players = [await listedPlayer("Ana"), await listedPlayer("Bea")];
    const answers = await Promise.all(players.map((player) => enter(player, "race", 5, { opening: "same" })));
    expect(answers.filter(({ places }) => places === "copied")).toHaveLength(1);
  });
}
