import type { Pair, Rules, WellIndex } from "./rules.ts";

export const WELLS = [0, 1] as const;

export function eachWell<Thing>(make: (well: WellIndex) => Thing): Pair<Thing> {
  return [make(0), make(1)];
}

export function wellsOf({ versus }: Rules): readonly WellIndex[] {
  return versus ? WELLS : [0];
}

export function otherWell(well: WellIndex): WellIndex {
  return well === 0 ? 1 : 0;
}
