import type { Chain } from "../engine/chain.ts";
import { coloursInLine } from "../engine/lines.ts";
import { PIECE_LENGTH } from "../engine/piece.ts";
import { furthestColumn } from "../engine/reach.ts";
import { CELLS_A_WORD, cellIndex, stackHeight, type Well } from "../engine/well.ts";
import { type Probe, probePotential } from "./potential.ts";

/** What each thing is worth to the bot. */
export interface Weights {
  /** Each jewel in the well. */
  readonly jewel: number;
  /** The square of how many jewels there are past half of the well. */
  readonly crowding: number;
  /** The square of how far each stack is into the top rows. */
  readonly danger: number;
  /** The square of how far it is from having room for a few more pieces, in columns that it can reach. */
  readonly cornered: number;
  /** The square of the difference in height between two neighbouring stacks. */
  readonly bump: number;
  // Two jewels of one colour: one on the other, with one between, side by side, corner to corner, a knight's move apart.
  readonly stacked: number;
  readonly gapped: number;
  readonly beside: number;
  readonly diagonal: number;
  readonly near: number;
  /** Each of the three cells over a stack in which some colour would make a triple. */
  readonly opening: number;
  // Each step, each jewel and each way of setting off the longest chain that one more jewel would.
  readonly potential: number;
  readonly potentialJewel: number;
  readonly potentialWay: number;
  /** The number of steps from which a chain is long. */
  readonly goal: number;
  // Each step of a chain that is set off.
  readonly shortChain: number;
  readonly longChain: number;
  /** The share of a chain's value that is left for each piece of delay. */
  readonly patience: number;
}

const TOP_ROWS = 5;
const PIECES_OF_ROOM = 4;

/** A 1 in each byte that is not 0: the sum carries into a bit that no colour uses. */
function filled(word: number): number {
  return ((word + 0x3f3f3f3f) >> 6) & 0x01010101;
}

function sumOfBytes(word: number): number {
  return Math.imul(word, 0x01010101) >>> 24;
}

function valueOfShape(well: Well, column: number, weights: Weights): number {
  const height = stackHeight(well, column);
  const danger = Math.max(height + TOP_ROWS - well.height, 0);
  const bump = column === 0 ? 0 : height - stackHeight(well, column - 1);
  const openings = sumOfBytes(filled(coloursInLine(well, cellIndex(well, column, height)) & 0xffffff));
  return weights.danger * danger * danger + weights.bump * bump * bump + weights.opening * openings;
}

/** Scores the pairs within this column and with the column on its right, four cells at a time. */
function valueOfPairs(well: Well, column: number, weights: Weights): number {
  const { words, stride } = well;
  const floor = cellIndex(well, column, 0);
  const top = floor + stackHeight(well, column);
  let stacked = 0;
  let gapped = 0;
  let beside = 0;
  let diagonal = 0;
  let near = 0;
  for (let at = floor; at < top; at += CELLS_A_WORD) {
    const word = words.getInt32(at, true);
    const right = at + stride;
    stacked += filled(word & words.getInt32(at + 1, true));
    gapped += filled(word & words.getInt32(at + 2, true));
    beside += filled(word & words.getInt32(right, true));
    diagonal += filled(word & (words.getInt32(right - 1, true) | words.getInt32(right + 1, true)));
    near += filled(word & (words.getInt32(right - 2, true) | words.getInt32(right + 2, true)));
  }
  return (
    weights.stacked * sumOfBytes(stacked) +
    weights.gapped * sumOfBytes(gapped) +
    weights.beside * sumOfBytes(beside) +
    weights.diagonal * sumOfBytes(diagonal) +
    weights.near * sumOfBytes(near)
  );
}

function piecesShort(well: Well): number {
  const entryRow = well.height - 1;
  const last = furthestColumn(well, entryRow, 1);
  let short = PIECES_OF_ROOM;
  for (let column = furthestColumn(well, entryRow, -1); column <= last; column++) {
    short -= ((well.height - stackHeight(well, column)) / PIECE_LENGTH) | 0;
  }
  return Math.max(short, 0);
}

export function valueOfWell(well: Well, weights: Weights, probe: Probe): number {
  let value = 0;
  let jewels = 0;
  for (let column = 0; column < well.width; column++) {
    value += valueOfShape(well, column, weights) + valueOfPairs(well, column, weights);
    jewels += stackHeight(well, column);
  }
  const crowding = Math.max(jewels - (well.width * well.height) / 2, 0);
  const short = piecesShort(well);
  value += weights.jewel * jewels + weights.crowding * crowding * crowding + weights.cornered * short * short;
  if (weights.potential === 0) return value;
  probePotential(well, probe);
  return (
    value +
    weights.potential * probe.steps +
    weights.potentialJewel * probe.jewels +
    weights.potentialWay * probe.ways
  );
}

export function valueOfChain({ steps }: Chain, weights: Weights): number {
  return steps * (steps >= weights.goal ? weights.longChain : weights.shortChain);
}
