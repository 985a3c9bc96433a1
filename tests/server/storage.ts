import { randomUUID } from "node:crypto";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { DAY_MS } from "../../src/server/boards/calendar.ts";
import { findResult, storeMatch } from "../../src/server/database/matches.ts";
import { addPlayer, deletePlayer, findPlayer, renamePlayer } from "../../src/server/database/players.ts";
import { sweepBoards } from "../../src/server/database/sweep.ts";
import { testBoards } from "./boards.ts";
import { testRatings } from "./ratings.ts";

/** The same tests for either database. `open` connects to one and the same database each time. */
export function testStorage(open) {
  let database;
  beforeAll(async () => {
    database = await open();
  });
  afterAll(() => database.destroy());
  afterEach(() => vi.useRealTimers());

  async function newPlayer(name = "Ana") {
    const hash = randomUUID();
    await addPlayer(database, hash, name);
    return { hash, ...(await findPlayer(database, hash)) };
  }

  const matchOf = (one, other) => ({
    id: randomUUID(),
    players: [one.id, other.id],
    places: [1, 2],
    isForfeit: false,
    isRated: true,
    replayFile: "{}",
  });

  test("a name is kept as text, and a token has one player", async () => {
    const player = await newPlayer("Ñ'); drop table--");
    await addPlayer(database, player.hash, "Another");
    expect(await findPlayer(database, player.hash)).toMatchObject({
      id: player.id,
      name: "Ñ'); drop table--",
      rating: 1500,
    });
  });

  test("a match moves both ratings by Glicko-2, once, however often it is stored", async () => {
    const [ana, bea] = [await newPlayer(), await newPlayer()];
    const match = matchOf(ana, bea);
    const ratings = [
      { rating: 1662, change: 162 },
      { rating: 1338, change: -162 },
    ];
    expect(await Promise.all([1, 2, 3].map(() => storeMatch(database, match)))).toEqual([
      ratings,
      ratings,
      ratings,
    ]);
    expect(await findPlayer(database, bea.hash)).toMatchObject({ rating: 1338, ratedMatches: 1 });
    expect(await findResult(database, match.id)).toEqual({ places: [1, 2], isForfeit: false, ratings });
  });

  test("matches that end together lose none of a player's changes", async () => {
    const [ana, bea] = [await newPlayer(), await newPlayer()];
    await Promise.all(Array.from({ length: 8 }, () => storeMatch(database, matchOf(ana, bea))));
    expect(await findPlayer(database, ana.hash)).toMatchObject({ ratedMatches: 8 });
  });

  test("a match that cannot be written changes no rating", async () => {
    const [ana, bea] = [await newPlayer(), await newPlayer()];
    await expect(storeMatch(database, { ...matchOf(ana, bea), replayFile: null })).rejects.toThrow(/null/i);
    expect(await findPlayer(database, ana.hash)).toMatchObject({ rating: 1500, ratedMatches: 0 });
  });

  test("a private match is kept, and is not rated", async () => {
    const match = { ...matchOf(await newPlayer(), await newPlayer()), isRated: false };
    await storeMatch(database, match);
    expect(await findResult(database, match.id)).toMatchObject({ places: [1, 2], ratings: null });
  });

  async function allRows() {
    const tables = await database.introspection.getTables();
    return JSON.stringify(
      await Promise.all(tables.map(({ name }) => database.selectFrom(name).selectAll().execute())),
    );
  }

  test("deleting a player keeps the other side's match, and no name; a day later no row has their id", async () => {
    const [ana, bea] = [await newPlayer("Gone"), await newPlayer()];
    const match = matchOf(bea, ana);
    const ratings = await storeMatch(database, match);
    await deletePlayer(database, ana.id);
    await renamePlayer(database, ana.id, "Gone again");
    expect(await allRows()).not.toMatch(new RegExp(`${ana.hash}|Gone`));
    const seats = database.selectFrom("seats").select(["player", "place"]).where("match_id", "=", match.id);
    expect(await seats.orderBy("seat").execute()).toEqual([
      { player: bea.id, place: 1 },
      { player: null, place: 2 },
    ]);
    await sweepBoards(database, Date.now() + 1.01 * DAY_MS);
    expect(await allRows()).not.toContain(ana.id);
    expect(await findResult(database, match.id)).toEqual({ places: [1, 2], isForfeit: false, ratings });
  });

  test("a loser who is deleted in mid-match gives the winner just what they would have had", async () => {
    async function upset(isDeleted) {
      const [ana, bea] = [await newPlayer(), await newPlayer()];
      await storeMatch(database, matchOf(bea, ana));
      if (isDeleted) await deletePlayer(database, bea.id);
      const match = { ...matchOf(ana, bea), isForfeit: true };
      await storeMatch(database, match);
      return [await findResult(database, match.id), (await findPlayer(database, ana.hash)).rating];
    }
    const usual = await upset(false);
    expect(usual).toMatchObject([{ places: [1, 2], isForfeit: true }, 1567]);
    expect(await upset(true)).toEqual(usual);
  });

  test("matches are kept for 90 days, however many there are", async () => {
    const match = matchOf(await newPlayer(), await newPlayer());
    await storeMatch(database, match);
    const old = Array.from({ length: 250 }, (_, n) => ({
      id: `old ${n}`,
      is_forfeit: 0,
      replay: "",
      ended_at: 0,
    }));
    await database.insertInto("matches").values(old).execute();
    await sweepBoards(database, Date.now() + 89 * DAY_MS);
    expect(await allRows()).not.toMatch(/old \d/);
    expect(await findResult(database, match.id)).not.toBeNull();
    await sweepBoards(database, Date.now() + 91 * DAY_MS);
    expect(await allRows()).not.toContain(match.id);
  });

  test("it opens again with its data, but not once a newer release has migrated it", async () => {
    const { hash } = await newPlayer();
    const again = await open();
    expect(await findPlayer(again, hash)).not.toBeNull();
    await again.insertInto("kysely_migration").values({ name: "999-later", timestamp: "2099" }).execute();
    await expect(open()).rejects.toThrow("a newer release");
    await again.deleteFrom("kysely_migration").where("name", "=", "999-later").execute();
    await again.destroy();
  });

  testBoards(() => database, newPlayer);
  testRatings(() => database, newPlayer, matchOf);
}
