// Days and weeks go by UTC, and weeks start on Monday. Daily goes by the date of its seed, which is the player's own.

import { range } from "../../modes/options.ts";
import { setupOfTable } from "../../modes/ranking.ts";
import { dateOfSeed } from "../../modes/setup.ts";
import { MODES } from "../../modes/table.ts";
import { LADDER, type Period } from "../../online/boards.ts";

export const DAY_MS = 86_400_000;

/** How many days after its date a Daily may be sent. Some calendars are a day ahead of UTC, too. */
const MAX_DAYS_LATE = 3;

/** In days since 1970. */
export const dayAt = (time: number) => Math.floor(time / DAY_MS);

export function isDaily(table: string): boolean {
  const mode = setupOfTable(table)?.mode;
  return mode !== undefined && MODES[mode].seed === "date";
}

/** The day that a game counts for. Null for a Daily whose date is not one, or is too far from today. */
export function dayOf(table: string, date: number | undefined, now: number): number | null {
  const today = dayAt(now);
  if (!isDaily(table)) return today;
  const days = range({ min: today - MAX_DAYS_LATE, max: today + 1 });
  return (
    days.find((day) => new Date(day * DAY_MS).toISOString().startsWith(`${dateOfSeed(date ?? 0)}T`)) ?? null
  );
}

/** The last calendars to leave a date are twelve hours behind UTC. */
export const endOfDateEverywhere = (day: number) => (day + 1.5) * DAY_MS;

/** From then on, no game can be sent for this day. */
export const expiryOfDay = (day: number) => (day + 1 + MAX_DAYS_LATE) * DAY_MS;

export interface BoardId {
  readonly key: string;
  /** When it can no longer be shown, and is deleted. Null for one that is kept. */
  readonly expiresAt: number | null;
}

export function boardOf(table: string, period: Period, day: number): BoardId {
  if (table === LADDER || period === "all") return { key: table, expiresAt: null };
  // 1970 began on a Thursday.
  const [first, length] = period === "today" ? [day, 1] : [day - ((day + 3) % 7), 7];
  return { key: `${table}/${period}/${first}`, expiresAt: expiryOfDay(first + length - 1) };
}
