import { EMPTY, type Jewel } from "./jewel.ts";
import { cellIndex, stackHeight, type Well } from "./well.ts";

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

/** Marks every triple. A new one must pass through a jewel that has moved, so only those are looked at. */
export function markTriples(well: Well, tally: Tally): void {
  const { stride, searched } = well;
  for (let column = 0; column < well.width; column++) {
    const height = stackHeight(well, column);
    for (let row = searched[column] ?? 0; row < height; row++) {
      const at = cellIndex(well, column, row);
      markLine(well, at, 1, DOWN, tally);
      markLine(well, at, stride, ACROSS, tally);
      markLine(well, at, stride + 1, RISING, tally);
      markLine(well, at, stride - 1, FALLING, tally);
    }
    searched[column] = height;
  }
}

export function markColour(well: Well, colour: Jewel, tally: Tally): void {
  for (let at = 0; at < well.cells.length; at++) {
    if (well.cells[at] === colour) markJewel(well, at, tally);
  }
}

function markLine(well: Well, at: number, pace: number, direction: number, tally: Tally): void {
  const { cells } = well;
  const jewel = cells[at] ?? EMPTY;
  // Each is 0 where that neighbour matches. Testing them in pairs keeps the branches rare, and so cheap.
  const twoBack = jewel ^ (cells[at - 2 * pace] ?? EMPTY);
  const oneBack = jewel ^ (cells[at - pace] ?? EMPTY);
  const oneOn = jewel ^ (cells[at + pace] ?? EMPTY);
  const twoOn = jewel ^ (cells[at + 2 * pace] ?? EMPTY);
  if ((twoBack | oneBack) === 0) markTriple(well, at - pace, pace, direction, tally);
  if ((oneBack | oneOn) === 0) markTriple(well, at, pace, direction, tally);
  if ((oneOn | twoOn) === 0) markTriple(well, at + pace, pace, direction, tally);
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
  tally.jewels++;
}
