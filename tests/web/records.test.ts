import fc from "fast-check";
import { expect, test } from "vitest";
import { parseReplayFile } from "../../src/formats/replay-file.ts";
import { tableOf } from "../../src/modes/ranking.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { changesToMerge } from "../../src/web/storage/merge.ts";
import { lifetimeOf } from "../../src/web/storage/progress.ts";
import { abandoned, prunable, ranked } from "../../src/web/storage/tables.ts";
import { replayText } from "../replay/files.ts";
import { summary } from "../summaries.ts";

const numbers = (games) => games.map(({ id }) => Number.parseInt(id.slice(5), 10));

test.each([
  [modeSetup("classic"), "classic.0"],
  [modeSetup("arcade", { level: 5 }), "arcade.5"],
  [modeSetup("flash", { rows: 7 }), "flash.7"],
  [modeSetup("daily"), "daily.0"],
  [modeSetup("daily", {}, 7), null],
  [modeSetup("classic", { level: 3 }), null],
  [modeSetup("practice"), null],
  [modeSetup("custom"), null],
])("game %# competes in its table, or in none", (setup, table) => {
  expect(tableOf(setup)).toBe(table);
});

test("the higher score ranks first, then the older; an unfinished game does not rank", () => {
  const games = [
    summary(3),
    summary(1),
    summary(2, { score: 200 }),
    summary(4, { score: 900, ending: null }),
  ];
  expect(numbers(ranked(games, "classic.0"))).toEqual([2, 1, 3]);
});

test("Flash ranks by time, and only what was cleared", () => {
  const flash = (number, ticks, ending) =>
    summary(number, { mode: "flash", table: "flash.4", ticks, ending });
  const games = [flash(1, 900, "cleared"), flash(2, 300, "toppedOut"), flash(3, 600, "cleared")];
  expect(numbers(ranked(games, "flash.4"))).toEqual([3, 1]);
});

test("pruning spares each table's ten best and the latest 200", () => {
  const games = Array.from({ length: 215 }, (_, number) => summary(number, { score: 1000 - number }));
  games[12] = summary(12, { mode: "arcade", table: "arcade.0" });
  expect(numbers(prunable(games))).toEqual([14, 13, 11, 10]);
});

test("the lifetime figures add up every game in which a piece landed", () => {
  const games = [summary(1), summary(2, { longestChain: 5, ending: null }), summary(3, { pieces: 0 })];
  expect(lifetimeOf(games)).toEqual({ games: 2, ticks: 1200, pieces: 20, jewels: 18, longestChain: 5 });
});

const REPLAY = parseReplayFile(replayText("puzzle"));
const kept = (games) => games.map((game) => ({ summary: game, replay: game.hasReplay ? REPLAY : null }));

function merged(own, theirs) {
  const changed = changesToMerge(own, kept(theirs)).map((change) => change.summary);
  return [...new Map([...own, ...changed].map((game) => [game.id, game])).values()];
}

const unfinished = (ticks, savedAt) => summary(1, { ending: null, ticks, savedAt });

test.each([
  ["the save that is further on", unfinished(500, 1), unfinished(10, 2)],
  ["the finished game", summary(1), unfinished(9000, 9000)],
])("from either side, a merge keeps %s, though the other was saved later", (_, kept, other) => {
  expect([merged([kept], [other]), merged([other], [kept])]).toEqual([[kept], [kept]]);
});

test("a game that was finished in two places becomes two, however often they swap backups", () => {
  const [here, there] = [[summary(1)], [summary(1, { savedAt: 9000, score: 700 })]];
  expect(merged(here, merged(there, here)).map(({ score }) => score)).toEqual([100, 700]);
});

test("a game in which no piece landed is cleared away after a day", () => {
  const empty = { pieces: 0, ending: null };
  const games = [summary(1, empty), summary(9, empty), summary(2, { ending: null })];
  expect(numbers(abandoned(games, 86_405_000))).toEqual([1]);
});

test("a merge loses no game, and a second one changes nothing", () => {
  const anyGame = fc
    .tuple(
      fc.nat(400),
      fc.record({
        score: fc.nat(50),
        savedAt: fc.nat(999),
        hasReplay: fc.boolean(),
        ending: fc.constantFrom(null, "toppedOut"),
      }),
    )
    .map(([number, changes]) => summary(number, changes));
  const anyHistory = fc.uniqueArray(anyGame, { selector: ({ id }) => id, maxLength: 300, size: "max" });
  fc.assert(
    fc.property(anyHistory, anyHistory, (own, theirs) => {
      const once = merged(own, theirs);
      expect(new Set(numbers(once))).toEqual(new Set(numbers([...own, ...theirs])));
      expect(changesToMerge(once, kept(theirs))).toEqual([]);
    }),
    { seed: 4, numRuns: 40 },
  );
});
