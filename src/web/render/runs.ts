import type { Cell, PlacedJewel } from "../../engine/well.ts";

/** A straight stroke of light, in the colour of the jewel that it ends on. */
export interface Run {
  readonly from: Cell;
  readonly to: PlacedJewel;
}

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** The lines of three or more among the jewels of a step, each from end to end. */
export function runsOf(jewels: readonly PlacedJewel[]): Run[] {
  const byPlace = new Map(jewels.map((placed) => [`${placed.column},${placed.row}`, placed]));
  return jewels.flatMap((from) =>
    DIRECTIONS.flatMap(([across, up]) => {
      const alike = (paces: number) => {
        const found = byPlace.get(`${from.column + paces * across},${from.row + paces * up}`);
        return found?.jewel === from.jewel ? found : undefined;
      };
      if (alike(-1)) return [];
      let length = 1;
      while (alike(length)) length++;
      const to = alike(length - 1);
      return to && length >= 3 ? [{ from, to }] : [];
    }),
  );
}
