import type { Setup } from "./setup.ts";
import { MODES } from "./table.ts";

/** The date on the player's own calendar as a number, such as 20261225, or the date some days before it. */
export function dailySeed(now: number, daysBefore = 0): number {
  const date = new Date(now);
  date.setDate(date.getDate() - daysBefore);
  return 10_000 * date.getFullYear() + 100 * (date.getMonth() + 1) + date.getDate();
}

export function dateOfSeed(seed: number): string {
  return String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
}

/** The seed for a game that starts now. `drawn` is a random one. */
export function seedFor({ mode, seed }: Setup, now: number, drawn: number): number {
  return seed ?? (MODES[mode].seed === "date" ? dailySeed(now) : drawn);
}
