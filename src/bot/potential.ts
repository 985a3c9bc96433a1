import { type Chain, createChain, restart, settle } from "../engine/chain.ts";
import { EMPTY, type Jewel } from "../engine/jewel.ts";
import { coloursInLine } from "../engine/lines.ts";
import {
  cellIndex,
  cellOf,
  copyWell,
  createWell,
  highestBit,
  type Size,
  stackHeight,
  stackJewel,
  type Well,
} from "../engine/well.ts";

/** A scratch well, and the results of the last probe. They are reused, so that a probe allocates nothing. */
export interface Probe {
  readonly well: Well;
  readonly chain: Chain;
  /** The longest chain that one more jewel would set off. */
  steps: number;
  /** A jewel that sets off the longest chain, and the stack that it would go on. */
  colour: Jewel;
  column: number;
  /** The fewest jewels that a longest chain would clear. */
  jewels: number;
  /** How many different jewels would set off a longest chain. */
  ways: number;
}

export function createProbe(size: Size): Probe {
  return {
    well: createWell(size),
    chain: createChain(),
    steps: 0,
    colour: EMPTY,
    column: 0,
    jewels: 0,
    ways: 0,
  };
}

/** Tries each colour that would make a triple on top of each stack. */
export function probePotential(well: Well, probe: Probe): void {
  const { chain } = probe;
  probe.steps = 0;
  probe.jewels = 0;
  probe.ways = 0;
  for (let column = 0; column < well.width; column++) {
    const row = stackHeight(well, column);
    let colours = row < well.height ? coloursInLine(well, cellIndex(well, column, row)) & 0xff : 0;
    while (colours !== 0) {
      const colour = highestBit(colours) + 1;
      colours ^= cellOf(colour);
      copyWell(well, probe.well);
      stackJewel(probe.well, column, colour);
      restart(chain, 0);
      settle(probe.well, chain);
      if (chain.steps > probe.steps) {
        probe.steps = chain.steps;
        probe.jewels = chain.jewels;
        probe.ways = 1;
        probe.colour = colour;
        probe.column = column;
      } else if (chain.steps === probe.steps) {
        probe.jewels = Math.min(probe.jewels, chain.jewels);
        probe.ways++;
      }
    }
  }
}
