// Daily's one ranked try. It goes by what has been played and not by the clock, which a player can set back.

import type { Summary } from "../../formats/summary.ts";
import { dailySeed } from "../../modes/seed.ts";
import { MODES } from "../../modes/table.ts";

export const DAY = 86_400_000;

/** True if this game has one ranked try, and its pieces have already been played in another game. */
export function isSecondTry(
  game: Pick<Summary, "id" | "mode" | "seed" | "startedAt">,
  games: readonly Summary[],
): boolean {
  if (!MODES[game.mode].ranking?.oneTry) return false;
  return games.some((other) => {
    if (other.id === game.id || other.seed !== game.seed) return false;
    // The same start means one game that was taken up in two tabs, and the first to finish it counts.
    return other.startedAt === game.startedAt ? other.ending !== null : other.pieces > 0;
  });
}

export type DailyState =
  | { readonly kind: "open" }
  | { readonly kind: "paused"; readonly game: Summary }
  /** There is no game if the try was given up. */
  | { readonly kind: "done"; readonly game: Summary | undefined };

export function dailyState(games: readonly Summary[], now: number): DailyState {
  const played = games.filter(({ seed, pieces }) => seed === dailySeed(now) && pieces > 0);
  if (played.length === 0) return { kind: "open" };
  const tries = played.filter(
    ({ mode, table, isUnranked }) => MODES[mode].ranking?.oneTry && table !== null && !isUnranked,
  );
  const finished = tries.find(({ ending }) => ending !== null);
  const paused = !finished && tries.find((game) => game.hasReplay && !isSecondTry(game, games));
  return paused ? { kind: "paused", game: paused } : { kind: "done", game: finished };
}

/**
 * Days in a row with a finished Daily. Today's is not owed until the day is out. The first release took its seed from
 * the UTC date, so a game stands for the date of its seed and for the date on which it was played.
 */
export function streakOf(games: readonly Summary[], now: number): number {
  const dailies = games.filter(
    ({ mode, table, ending }) => table !== null && MODES[mode].seed === "date" && ending,
  );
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
