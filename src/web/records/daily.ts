import type { Summary } from "./summary.ts";

export const DAY = 86_400_000;

/** The UTC date as a number, such as 20261225. */
export function dailySeed(now: number): number {
  return Number(new Date(now).toISOString().slice(0, 10).replaceAll("-", ""));
}

export function dateOfSeed(seed: number): string {
  return String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
}

/** Days in a row with a finished Daily. Today's is not owed until the day is out. */
export function streakOf(games: readonly Summary[], now: number): number {
  const played = new Set(
    games.filter(({ table, ending }) => table === "daily.0" && ending).map(({ seed }) => seed),
  );
  const last = played.has(dailySeed(now)) ? now : now - DAY;
  let days = 0;
  while (played.has(dailySeed(last - days * DAY))) days++;
  return days;
}
