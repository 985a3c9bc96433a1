import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { Summary } from "../../src/formats/summary.ts";
import { dailySeed } from "../../src/modes/setup.ts";
import { streakOf, tryNumber } from "../../src/web/storage/daily.ts";
import { bestDailyOn, ranked } from "../../src/web/storage/tables.ts";
import { summary } from "../summaries.ts";

afterEach(() => vi.unstubAllEnvs());

const TODAY = 20270105;
const daily = (number, changes) =>
  summary(number, { mode: "daily", table: "daily.0", seed: TODAY, ...changes });

const ids = (games) => games.map(({ id }) => id);

test.each([
  ["America/Mexico_City", "2027-01-06T01:00Z", 20270105],
  ["Pacific/Auckland", "2027-01-05T12:00Z", 20270106],
])("in %s at %s the seed is the date on the player's calendar", (zone, now, seed) => {
  vi.stubEnv("TZ", zone);
  expect(dailySeed(Date.parse(now))).toBe(seed);
});

test("each day has one place in the table, for its best finished try", () => {
  const games = [
    daily(1),
    daily(2, { score: 300 }),
    daily(3, { score: 300 }),
    daily(4, { score: 900, ending: null }),
    daily(5, { score: 900, table: null, seedWasChosen: true }),
    daily(6, { score: 50, seed: TODAY - 1 }),
  ];
  expect(ids(ranked(games, "daily.0"))).toEqual(["game-2", "game-6"]);
  expect([TODAY, TODAY - 1, TODAY - 2].map((date) => bestDailyOn(games, date))).toEqual([
    games[1],
    games[5],
    undefined,
  ]);
});

test("a try that was given up is counted; a race, another day and a try with no piece are not", () => {
  const games = [
    daily(1),
    daily(2, { ending: null }),
    daily(3, { ending: null, pieces: 0 }),
    daily(4, { table: null, seedWasChosen: true }),
    daily(5, { seed: TODAY - 1 }),
    daily(6),
  ];
  expect([games[0], games[5]].map((game) => tryNumber(games, game))).toEqual([1, 3]);
});

test("a later try that a release stored as unranked counts, if its replay proves it", () => {
  const stored = [
    daily(1),
    daily(2, { score: 200, isUnranked: true }),
    daily(3, { score: 900, isUnranked: true, hasReplay: false }),
  ];
  const games = stored.map(({ seats, place, ...game }) => v.parse(Summary, { ...game, opponent: null }));
  expect(ids(ranked(games, "daily.0"))).toEqual(["game-2"]);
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
