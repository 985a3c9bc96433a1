import * as v from "valibot";
import { isMode } from "../../engine/modes.ts";
import type { Setup } from "../play/setup.ts";
import { load, save } from "./stored.ts";

const BestScore = v.object({ version: v.literal(1), score: v.pipe(v.number(), v.integer(), v.minValue(0)) });

/** One key for each record, so that damage to one, or a game in another tab, leaves the others whole. */
function keyOf({ mode, rules, seed }: Setup): string | null {
  if (!isMode(mode) || seed !== null) return null;
  // Only Arcade keeps a record for each start level.
  return mode === "arcade" || rules.startLevel === 0 ? `best.${mode}.${rules.startLevel}` : null;
}

/** 0 before the first game, and null where a game sets no record. */
export function bestScore(setup: Setup): number | null {
  const key = keyOf(setup);
  return key === null ? null : (load(key, BestScore)?.score ?? 0);
}

/** Keeps the score if it is a record, and says whether it was. */
export function offerScore(setup: Setup, score: number): boolean {
  const key = keyOf(setup);
  if (key === null || score <= (bestScore(setup) ?? 0)) return false;
  save(key, { version: 1, score });
  return true;
}
