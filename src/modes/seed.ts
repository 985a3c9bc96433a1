import { MAX_SEED } from "../engine/random.ts";
import type { Setup } from "./setup.ts";
import { MODES } from "./table.ts";

/** The UTC date as a number, such as 20261225. */
export function dailySeed(now: number): number {
  return Number(new Date(now).toISOString().slice(0, 10).replaceAll("-", ""));
}

export function dateOfSeed(seed: number): string {
  return String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
}

/** The seed for a game that starts now. `random` is from 0 up to 1. */
export function seedFor({ mode, seed }: Setup, now: number, random: number): number {
  return seed ?? (MODES[mode].seed === "date" ? dailySeed(now) : Math.floor(random * (MAX_SEED + 1)));
}
