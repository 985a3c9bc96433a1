import type { Summary } from "../../formats/summary.ts";
import { dailySeed } from "../../modes/seed.ts";
import { MODES } from "../../modes/table.ts";

export const DAY = 86_400_000;

/** Days in a row with a finished Daily. Today's is not owed until the day is out. */
export function streakOf(games: readonly Summary[], now: number): number {
  const played = new Set(
    games
      .filter(({ mode, table, ending }) => table !== null && MODES[mode].seed === "date" && ending)
      .map(({ seed }) => seed),
  );
  const last = played.has(dailySeed(now)) ? now : now - DAY;
  let days = 0;
  while (played.has(dailySeed(last - days * DAY))) days++;
  return days;
}
