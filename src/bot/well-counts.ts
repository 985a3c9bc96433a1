// Counts that describe the shape of a well, for the evaluations.
import { coloursInLine } from "../engine/lines.ts";
import { PIECE_LENGTH } from "../engine/piece.ts";
import { furthestColumn } from "../engine/reach.ts";
import { CELLS_A_WORD, cellIndex, stackHeight, type Well } from "../engine/well.ts";

/** Two jewels of one colour: one on the other, with one between, side by side, corner to corner, a knight's move apart. */
export interface Pairs {
  stacked: number;
  gapped: number;
  beside: number;
  diagonal: number;
  near: number;
}

const PIECES_OF_ROOM = 4;

export function createPairs(): Pairs {
  return { stacked: 0, gapped: 0, beside: 0, diagonal: 0, near: 0 };
}

/** A 1 in each byte that is not 0: the sum carries into a bit that no colour uses. */
function filled(word: number): number {
  return ((word + 0x3f3f3f3f) >> 6) & 0x01010101;
}

function sumOfBytes(word: number): number {
  return Math.imul(word, 0x01010101) >>> 24;
}

/** Counts the pairs within this column and with the column on its right, four cells at a time. */
export function countPairs(well: Well, column: number, pairs: Pairs): void {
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
  pairs.stacked = sumOfBytes(stacked);
  pairs.gapped = sumOfBytes(gapped);
  pairs.beside = sumOfBytes(beside);
  pairs.diagonal = sumOfBytes(diagonal);
  pairs.near = sumOfBytes(near);
}

/** The colours that would make a triple in each of the three cells over a stack, a byte for each from the lowest. */
export function openingsOver(well: Well, column: number): number {
  return coloursInLine(well, cellIndex(well, column, stackHeight(well, column))) & 0xffffff;
}

/** In how many of the three cells over a stack some colour would make a triple. */
export function countOpenings(well: Well, column: number): number {
  return sumOfBytes(filled(openingsOver(well, column)));
}

/** How far the columns within reach are from having room for a few more pieces. */
export function piecesShort(well: Well): number {
  const entryRow = well.height - 1;
  const last = furthestColumn(well, entryRow, 1);
  let short = PIECES_OF_ROOM;
  for (let column = furthestColumn(well, entryRow, -1); column <= last; column++) {
    short -= ((well.height - stackHeight(well, column)) / PIECE_LENGTH) | 0;
  }
  return Math.max(short, 0);
}
