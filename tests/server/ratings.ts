import { expect, test, vi } from "vitest";
import { LADDER } from "../../src/online/boards.ts";
import { DAY_MS } from "../../src/server/boards/calendar.ts";
import { setListing } from "../../src/server/database/games.ts";
import { storeMatch } from "../../src/server/database/matches.ts";
import { resetRating } from "../../src/server/database/moderation.ts";
import { readBoard } from "../../src/server/database/pages.ts";
import { findPlayer } from "../../src/server/database/players.ts";
import { sweepBoards } from "../../src/server/database/sweep.ts";

/** The ladder's part of the storage tests. */
export function testRatings(database, newPlayer, matchOf) {
  const win = (winner, loser) => storeMatch(database(), matchOf(winner, loser));

  async function standingOf({ id, hash }) {
    const { around } = await readBoard(database(), LADDER, 1, id);
    const { isProvisional, rating } = await findPlayer(database(), hash);
    const row = around.find(({ isYou }) => isYou);
    if (row) expect(row.merit).toBe(rating);
    return `${isProvisional ? "provisional" : "founded"}, ${row ? "on" : "off"}`;
  }

  /** Two who win in turn. Only the first has joined the boards. */
  async function rivals(matches, name = "Ana") {
    const [ana, bea] = [await newPlayer(name), await newPlayer(name)];
    await setListing(database(), ana.id, true);
    for (let count = 0; count < matches; count++) await (count % 2 ? win(ana, bea) : win(bea, ana));
    return [ana, bea];
  }

  test("the ladder has those who have joined, once their rating is well founded", async () => {
    const [ana, bea] = await rivals(29);
    expect(await standingOf(ana)).toBe("provisional, off");
    await win(ana, bea);
    expect([await standingOf(ana), await standingOf(bea)]).toEqual(["founded, on", "founded, off"]);
    await setListing(database(), bea.id, true);
    expect(await standingOf(bea)).toBe("founded, on");
  });

  test("forty wins over throwaway profiles never put a player on the ladder", async () => {
    const farmer = await newPlayer();
    for (let count = 0; count < 40; count++) {
      await win(farmer, await newPlayer());
      await setListing(database(), farmer.id, true);
      expect(await standingOf(farmer)).toBe("provisional, off");
    }
  });

  test("an idle player's deviation grows: they drop off the ladder, move further, and come back by playing", async () => {
    const [ana, bea] = await rivals(30);
    const [{ change }] = await win(ana, bea);
    async function idle(days) {
      vi.setSystemTime(Date.now() + days * DAY_MS);
      await sweepBoards(database(), Date.now());
      return standingOf(ana);
    }
    expect([await idle(270), await idle(30)]).toEqual(["founded, on", "provisional, off"]);
    expect((await win(bea, ana))[0].change).toBeGreaterThan(2 * change);
    await win(ana, bea);
    expect(await standingOf(ana)).toBe("founded, on");
  });

  test("the operator resets one player's rating, and never a namesake's", async () => {
    const [ana, bea] = await rivals(30, "Twin");
    await expect(resetRating(database(), "Twin")).rejects.toThrow(ana.id);
    await resetRating(database(), ana.id);
    expect(await findPlayer(database(), ana.hash)).toMatchObject({ rating: 1500, ratedMatches: 0 });
    expect([await standingOf(ana), await standingOf(bea)]).toEqual(["provisional, off", "founded, off"]);
    expect(await resetRating(database(), "Twin")).toBe("Reset to 1500, from rating 1492, rated matches 30");
  });
}
