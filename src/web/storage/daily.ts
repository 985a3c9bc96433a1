// What the history says of Daily: a day's tries, and the streak.

import type { Summary } from "../../formats/summary.ts";
import { dailySeed } from "../../modes/setup.ts";
import { MODES } from "../../modes/table.ts";

export const DAY = 86_400_000;

/** True for a Daily that competes for the record, unlike one whose seed was chosen. */
export function isDailyTry({ mode, table }: Summary): boolean {
  return table !== null && MODES[mode].seed === "date";
}

/** The tries at this date's Daily. One that was given up counts, once a piece had landed in it. */
export function triesOn(games: readonly Summary[], date: number): Summary[] {
  return games.filter((game) => isDailyTry(game) && game.seed === date && game.pieces > 0);
}

/** Which try at its day's Daily this game is, from 1. */
export function tryNumber(games: readonly Summary[], { id, seed, startedAt }: Summary): number {
  return 1 + triesOn(games, seed).filter((other) => other.id !== id && other.startedAt <= startedAt).length;
}

/**
 * Days in a row with a finished Daily. Today's is not owed until the day is out. The first release took its seed from
 * the UTC date, so a game stands for the date of its seed and for the date on which it was played.
 */
export function streakOf(games: readonly Summary[], now: number): number {
  const dailies = games.filter((game) => isDailyTry(game) && game.ending);
  const seedsOn = (daysBefore: number) => {
    const date = dailySeed(now, daysBefore);
    return dailies
      .filter(({ seed, startedAt }) => seed === date || dailySeed(startedAt) === date)
      .map(({ seed }) => seed);
  };
  const days: number[][] = [];
  const first = seedsOn(0).length > 0 ? 0 : 1;
  for (let seeds = seedsOn(first); seeds.length > 0; seeds = seedsOn(first + days.length)) days.push(seeds);
  // One game that stands for two dates is still one day.
  return Math.min(days.length, new Set(days.flat()).size);
}
