import type { Jewel } from "./jewel.ts";
import {
  CELLS_A_WORD,
  cellIndex,
  cellOf,
  columnAt,
  highestBit,
  stackHeight,
  type Well,
  wordAt,
} from "./well.ts";

/** What one search marked. Triples overlap: a run of four jewels holds two. */
export interface Tally {
  jewels: number;
  triples: number;
}

// The bits of a mark. The middle jewel of a triple also records the direction, so no triple counts twice.
const CLEARS = 1;
const DOWN = 2;
const ACROSS = 4;
const RISING = 8;
const FALLING = 16;

/** For four cells at once, as `wordAt` gives them: the colours that would be part of a triple in each. */
export function coloursInLine(well: Well, at: number): number {
  const { stride } = well;
  return (
    coloursAlong(well, at, 1) |
    coloursAlong(well, at, stride) |
    coloursAlong(well, at, stride + 1) |
    coloursAlong(well, at, stride - 1)
  );
}

/** Each colour is a bit, so what two cells have in common is their AND. */
function coloursAlong(well: Well, at: number, pace: number): number {
  const back = wordAt(well, at - pace);
  const on = wordAt(well, at + pace);
  return (back & (on | wordAt(well, at - 2 * pace))) | (on & wordAt(well, at + 2 * pace));
}

/** Marks every triple. A new one must pass through a jewel that has moved, so only those are looked at. */
export function markTriples(well: Well, tally: Tally): void {
  while (well.moved !== 0) {
    const column = highestBit(well.moved);
    well.moved ^= 1 << column;
    const height = stackHeight(well, column);
    for (let row = well.searched[column] ?? 0; row < height; row += CELLS_A_WORD) {
      const at = cellIndex(well, column, row);
      const inLine = wordAt(well, at) & coloursInLine(well, at);
      if (inLine !== 0) markLines(well, at, inLine, tally);
    }
    well.searched[column] = height;
  }
}

export function markColour(well: Well, colour: Jewel, tally: Tally): void {
  for (let at = 0; at < well.cells.length; at++) {
    if (well.cells[at] === cellOf(colour)) markJewel(well, at, tally);
  }
}

/** `inLine` is the word at `from`, with only the jewels that are in a triple. */
function markLines(well: Well, from: number, inLine: number, tally: Tally): void {
  const { stride } = well;
  for (let left = inLine; left !== 0; left ^= 1 << highestBit(left)) {
    const at = from + (highestBit(left) >> 3);
    markLine(well, at, 1, DOWN, tally);
    markLine(well, at, stride, ACROSS, tally);
    markLine(well, at, stride + 1, RISING, tally);
    markLine(well, at, stride - 1, FALLING, tally);
  }
}

function markLine(well: Well, at: number, pace: number, direction: number, tally: Tally): void {
  const { cells } = well;
  const cell = cells[at] ?? 0;
  const back = cell & (cells[at - pace] ?? 0);
  const on = cell & (cells[at + pace] ?? 0);
  if (back & (cells[at - 2 * pace] ?? 0)) markTriple(well, at - pace, pace, direction, tally);
  if (back & on) markTriple(well, at, pace, direction, tally);
  if (on & (cells[at + 2 * pace] ?? 0)) markTriple(well, at + pace, pace, direction, tally);
}

function markTriple(well: Well, middle: number, pace: number, direction: number, tally: Tally): void {
  if ((well.marks[middle] ?? 0) & direction) return;
  tally.triples++;
  for (let at = middle - pace; at <= middle + pace; at += pace) markJewel(well, at, tally);
  well.marks[middle] = (well.marks[middle] ?? 0) | direction;
}

function markJewel(well: Well, at: number, tally: Tally): void {
  if (well.marks[at] !== 0) return;
  well.marks[at] = CLEARS;
  well.marked |= 1 << columnAt(well, at);
  tally.jewels++;
}
