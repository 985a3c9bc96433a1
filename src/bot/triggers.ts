// A probe for every chain that one jewel of a piece would set off, from any of the piece's three cells.
import { type Chain, createChain, restart, settle } from "../engine/chain.ts";
import { furthestColumn } from "../engine/reach.ts";
import {
  copyWell,
  createWell,
  highestBit,
  type Size,
  stackHeight,
  stackJewel,
  type Well,
} from "../engine/well.ts";
import { openingsOver } from "./well-counts.ts";

/** The results of a probe. They are reused from one well to the next, so that a probe allocates nothing. */
export interface Triggers {
  readonly trial: Well;
  readonly chain: Chain;
  /** The longest chain, and the jewels that it clears. */
  steps: number;
  jewels: number;
  /** The column of the longest chain's trigger, and the cells between the trigger and the stack. */
  column: number;
  gap: number;
  /** The well after the longest chain. */
  readonly remains: Well;
  /** A bit for each colour, and for each column, that sets off a longest chain. */
  colours: number;
  columns: number;
  /** The next greatest length of chain, below `steps`. */
  runnerUp: number;
  /** How many triggers there are, and the steps of all their chains. */
  count: number;
  totalSteps: number;
}

export function createTriggers(size: Size): Triggers {
  return {
    trial: createWell(size),
    chain: createChain(),
    steps: 0,
    jewels: 0,
    column: 0,
    gap: 0,
    remains: createWell(size),
    colours: 0,
    columns: 0,
    runnerUp: 0,
    count: 0,
    totalSteps: 0,
  };
}

/** Tries each colour that would make a triple in each of the three cells over each stack within reach. */
export function probeTriggers(well: Well, found: Triggers): void {
  found.steps = found.jewels = found.column = found.gap = 0;
  found.colours = found.columns = found.runnerUp = found.count = found.totalSteps = 0;
  const entryRow = well.height - 1;
  const last = furthestColumn(well, entryRow, 1);
  for (let column = furthestColumn(well, entryRow, -1); column <= last; column++) {
    for (let left = openingsOver(well, column); left !== 0; left ^= 1 << highestBit(left)) {
      const bit = highestBit(left);
      tryTrigger(well, column, bit >> 3, (bit & 7) + 1, found);
    }
  }
  if (found.count === 0) copyWell(well, found.remains);
}

function tryTrigger(well: Well, column: number, gap: number, colour: number, found: Triggers): void {
  const { trial, chain } = found;
  copyWell(well, trial);
  // The piece's other jewels are not known. Empty cells stand for them, which fall like jewels and match nothing.
  trial.stacks[column] = stackHeight(well, column) + gap;
  stackJewel(trial, column, colour);
  restart(chain, 0);
  settle(trial, chain);

  const { steps, jewels } = chain;
  found.count++;
  found.totalSteps += steps;
  if (steps < found.steps) {
    found.runnerUp = Math.max(found.runnerUp, steps);
    return;
  }
  if (steps > found.steps) {
    found.runnerUp = found.steps;
    found.colours = found.columns = 0;
  }
  found.colours |= 1 << colour;
  found.columns |= 1 << column;
  if (steps === found.steps && jewels > found.jewels) return;
  found.steps = steps;
  found.jewels = jewels;
  found.column = column;
  found.gap = gap;
  copyWell(trial, found.remains);
}
