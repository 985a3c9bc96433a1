import { afterEach, expect, test, vi } from "vitest";
import { dailySeed } from "../../src/modes/seed.ts";
import { dailyState, isSecondTry, streakOf } from "../../src/web/storage/daily.ts";
import { ranked } from "../../src/web/storage/tables.ts";
import { summary } from "../summaries.ts";

afterEach(() => vi.unstubAllEnvs());

const TODAY = 20270105;
const NOON = Date.parse("2027-01-05T12:00");
const daily = (number, changes) =>
  summary(number, { mode: "daily", table: "daily.0", seed: TODAY, ...changes });

/** Saves each game in turn as the page does, and returns the history. */
function saved(...saves) {
  const games = new Map();
  for (const game of saves)
    games.set(game.id, { ...game, isUnranked: isSecondTry(game, [...games.values()]) });
  return [...games.values()];
}

const unfinished = { ending: null };
const parked = { ending: null, pieces: 0 };

test.each([
  ["America/Mexico_City", "2027-01-06T01:00Z", 20270105],
  ["Pacific/Auckland", "2027-01-05T12:00Z", 20270106],
])("in %s at %s the seed is the date on the player's calendar", (zone, now, seed) => {
  vi.stubEnv("TZ", zone);
  expect(dailySeed(Date.parse(now))).toBe(seed);
});

test.each([
  ["a tab that was parked before its first piece", [daily(1, parked), daily(2), daily(1)], ["game-2"]],
  ["a clock that was set back", [daily(2), daily(1)], ["game-2"]],
  ["going back to the first try after another", [daily(1, unfinished), daily(2), daily(1)], []],
  ["playing the day's seed in another mode first", [summary(1, { seed: TODAY }), daily(2)], []],
  [
    "one try finished in two tabs",
    [daily(1, unfinished), daily(2, { startedAt: 1000 }), daily(1)],
    ["game-2"],
  ],
])("%s gives no second ranked go", (_, saves, ids) => {
  expect(ranked(saved(...saves), "daily.0").map(({ id }) => id)).toEqual(ids);
});

test.each([
  [[daily(1, parked), daily(2, { seed: TODAY - 1 })], "open", undefined],
  [[daily(1, unfinished), daily(2, parked)], "paused", "game-1"],
  [[daily(1), daily(2)], "done", "game-1"],
  [[daily(1, unfinished), daily(2, unfinished)], "done", undefined],
])("history %# gives the state of the day’s try", (saves, kind, id) => {
  const state = dailyState(saved(...saves), NOON);
  expect([state.kind, state.game?.id]).toEqual([kind, id]);
});

test.each([
  ["2027-01-01T12:00", 3],
  ["2027-01-02T23:59", 3],
  ["2027-01-03T00:00", 0],
])("at %s the streak is %i", (now, days) => {
  const games = [20261228, 20261230, 20261231, 20270101].map((seed, number) => daily(number, { seed }));
  expect(streakOf(games, Date.parse(now))).toBe(days);
});

test.each([
  ["America/Mexico_City", ["04T17:00", "05T19:00"], "06T09:00", 2],
  ["America/Mexico_City", ["03T19:00", "04T19:00", "05T19:00"], "06T09:00", 3],
  ["Australia/Sydney", ["03T08:00", "04T08:00", "05T08:00"], "06T20:00", 3],
])("in %s, games with UTC seeds at %j keep their streak", (zone, times, now, days) => {
  vi.stubEnv("TZ", zone);
  const games = times.map((time, number) => {
    const start = new Date(`2027-01-${time}`);
    return daily(number, { startedAt: start.getTime(), seed: 20270100 + start.getUTCDate() });
  });
  expect(streakOf(games, Date.parse(`2027-01-${now}`))).toBe(days);
});
