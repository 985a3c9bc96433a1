import { createRandom, drawBelow } from "./random.ts";
import type { Rules } from "./rules.ts";
import { jewelAt, stackJewel, type Well } from "./well.ts";

/** Sets the well's stream of numbers apart from the pieces'. */
const STREAM = 0x464c5348;

/** The directions from a cell to the cells that are filled before it. */
const BEHIND = [
  [-1, 0],
  [0, -1],
  [-1, -1],
  [1, -1],
] as const;

/** Fills an empty well's lowest rows so that they hold no triple, and gives the column of the marked jewel. */
export function dealFlash(well: Well, rows: number, { colours }: Rules, seed: number): number {
  const random = createRandom(seed ^ STREAM);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < well.width; column++) {
      const makesTriple = (jewel: number) =>
        BEHIND.some(([across, up]) =>
          [1, 2].every((paces) => jewelAt(well, column + paces * across, row + paces * up) === jewel),
        );
      // Four ways can rule out four colours at most, and Flash has more.
      let jewel = 1 + drawBelow(random, colours);
      while (makesTriple(jewel)) jewel = 1 + drawBelow(random, colours);
      stackJewel(well, column, jewel);
    }
  }
  return Math.floor(well.width / 2) - drawBelow(random, 2);
}
