import * as v from "valibot";
import { isMode } from "../../engine/modes.ts";
import type { Setup } from "../play/setup.ts";
import { load, save } from "./stored.ts";

const BestScore = v.object({ version: v.literal(1), score: v.pipe(v.number(), v.integer(), v.minValue(0)) });

/** One key for each record, so that damage to one, or a game in another tab, leaves the others whole. */
function keyOf({ mode, rules, seed }: Setup): string | null {
  return isMode(mode) && seed === null ? `best.${mode}.${rules.startLevel}` : null;
}

/** 0 before the first game, and null where a game sets no record: from a position, or with a chosen seed. */
export function bestScore(setup: Setup): number | null {
  const key = keyOf(setup);
  return key === null ? null : (load(key, BestScore)?.score ?? 0);
}

/** Keeps the score if it is a record, and says whether it was. */
export function offerScore(setup: Setup, score: number): boolean {
  const key = keyOf(setup);
  if (key === null || score <= (bestScore(setup) ?? 0)) return false;
  const record: v.InferOutput<typeof BestScore> = { version: 1, score };
  save(key, record);
  return true;
}
