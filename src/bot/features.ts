// Describes a well as the numbers that the chain network takes. Each is scaled to be of about the size of 1.
import { PIECE_LENGTH } from "../engine/piece.ts";
import { cellIndex, type Size, stackHeight, type Well } from "../engine/well.ts";
import { createTriggers, probeTriggers, type Triggers } from "./triggers.ts";
import { countPairs, createPairs, openingsOver, type Pairs, piecesShort } from "./well-counts.ts";

/** The network learns in the standard well, and knows no other. */
export const LEARNED_WELL = { width: 6, height: 13, colours: 6 };

export function isLearnedWell({ width, height, colours }: typeof LEARNED_WELL): boolean {
  return width === LEARNED_WELL.width && height === LEARNED_WELL.height && colours === LEARNED_WELL.colours;
}

const OF_TRIGGERS = 15;
const OF_STACKS = 4 + LEARNED_WELL.width;
const OF_JEWELS = 9;
export const FEATURE_COUNT = OF_TRIGGERS + OF_STACKS + 2 * OF_JEWELS;

/** The buffers for one well's features, reused from one well to the next. */
export interface Features {
  readonly values: Float64Array;
  readonly triggers: Triggers;
  readonly pairs: Pairs;
}

export function createFeatures(size: Size): Features {
  return { values: new Float64Array(FEATURE_COUNT), triggers: createTriggers(size), pairs: createPairs() };
}

/** The fifth power of a chain's length, scaled to be 1 for a chain of ten. */
export function fifthPowerOf(steps: number): number {
  return (steps * steps * steps * steps * steps) / 100_000;
}

export function describeWell(well: Well, { values, triggers, pairs }: Features): void {
  probeTriggers(well, triggers);
  describeTriggers(well, triggers, values);
  describeStacks(well, values, OF_TRIGGERS);
  describeJewels(well, pairs, values, OF_TRIGGERS + OF_STACKS);
  // A chain grows at its tail from the jewels that it leaves.
  describeJewels(triggers.remains, pairs, values, OF_TRIGGERS + OF_STACKS + OF_JEWELS);
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** The jewels at the foot of the stacks that the chain neither clears nor moves. */
function countUnmoved(well: Well, remains: Well): number {
  let unmoved = 0;
  for (let column = 0; column < well.width; column++) {
    const floor = cellIndex(well, column, 0);
    const top = floor + stackHeight(well, column);
    let at = floor;
    while (at < top && well.cells[at] === remains.cells[at]) at++;
    unmoved += at - floor;
  }
  return unmoved;
}

/** How many pieces fit on the other stacks, while the bot waits for the trigger. */
function countSpareRoom(well: Well, triggerColumn: number): number {
  let pieces = 0;
  for (let column = 0; column < well.width; column++) {
    if (column !== triggerColumn) pieces += ((well.height - stackHeight(well, column)) / PIECE_LENGTH) | 0;
  }
  return pieces;
}

function describeTriggers(well: Well, triggers: Triggers, values: Float64Array): void {
  const { steps, column } = triggers;
  const height = stackHeight(well, column);
  values[0] = (steps - 6) / 3;
  values[1] = fifthPowerOf(steps);
  values[2] = (triggers.jewels - 3 * steps) / 3;
  values[3] = countBits(triggers.colours) - 1;
  values[4] = countBits(triggers.columns) - 1;
  values[5] = (triggers.runnerUp - 3) / 3;
  values[6] = fifthPowerOf(triggers.runnerUp);
  values[7] = (triggers.count - 4) / 2;
  values[8] = (triggers.totalSteps - 12) / 10;
  values[9] = triggers.gap - 1;
  values[10] = (height - 6) / 3;
  values[11] = Math.min(column, well.width - 1 - column) - 1;
  values[12] = (height - stackHeight(triggers.remains, column) - 3) / 3;
  values[13] = (countUnmoved(well, triggers.remains) - 8) / 6;
  values[14] = (countSpareRoom(well, column) - 6) / 3;
}

function describeStacks(well: Well, values: Float64Array, from: number): void {
  let nearRim = 0;
  let highest = 0;
  let lowest = well.height;
  for (let column = 0; column < well.width; column++) {
    const height = stackHeight(well, column);
    values[from + 4 + column] = (height - 7) / 4;
    if (height > well.height - PIECE_LENGTH) nearRim++;
    highest = Math.max(highest, height);
    lowest = Math.min(lowest, height);
  }
  values[from] = piecesShort(well);
  values[from + 1] = nearRim - 1;
  values[from + 2] = (highest - 9) / 3;
  values[from + 3] = (lowest - 4) / 3;
}

function describeJewels(well: Well, pairs: Pairs, values: Float64Array, from: number): void {
  let jewels = 0;
  let bumps = 0;
  let openings = 0;
  let colours = 0;
  let stacked = 0;
  let gapped = 0;
  let beside = 0;
  let diagonal = 0;
  let near = 0;
  for (let column = 0; column < well.width; column++) {
    const height = stackHeight(well, column);
    jewels += height;
    if (column > 0) bumps += Math.abs(height - stackHeight(well, column - 1));
    const over = openingsOver(well, column);
    openings += countBits(over);
    colours |= over | (over >> 8) | (over >> 16);
    countPairs(well, column, pairs);
    stacked += pairs.stacked;
    gapped += pairs.gapped;
    beside += pairs.beside;
    diagonal += pairs.diagonal;
    near += pairs.near;
  }
  values[from] = (jewels - 30) / 15;
  values[from + 1] = (bumps - 10) / 5;
  values[from + 2] = (openings - 3) / 2;
  values[from + 3] = (countBits(colours & 0xff) - 2.5) / 1.5;
  // Pairs are counted against the number that chance would give.
  values[from + 4] = (stacked - jewels / 7) / 2;
  values[from + 5] = (gapped - jewels / 8) / 2;
  values[from + 6] = (beside - jewels / 9) / 2;
  values[from + 7] = (diagonal - jewels / 5) / 3;
  values[from + 8] = (near - jewels / 5) / 3;
}
