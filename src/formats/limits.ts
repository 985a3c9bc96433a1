// The ranges of numbers that are stored or sent.

import * as v from "valibot";
import { ROW, TICKS_PER_SECOND } from "../engine/rules.ts";

export const MAX_TICKS = 24 * 3600 * TICKS_PER_SECOND;

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const Speed = wholeNumber(0, 64 * ROW);
