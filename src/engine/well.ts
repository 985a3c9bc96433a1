import { EMPTY, type Jewel } from "./jewel.ts";
import { PIECE_LENGTH } from "./piece.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Columns count from 0 at the left, and rows from 0 at the floor. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** The locked jewels. They always stand on the floor or on each other. */
export interface Well extends Size {
  /** How far apart two side-by-side cells are in `cells`. */
  readonly stride: number;
  /** Column after column, each from the floor up, inside a margin that stays empty. */
  readonly cells: Uint8Array;
  /** The number of jewels in each column. */
  readonly stacks: Uint8Array;
  /** For each column, how many jewels at its foot have not moved since the last search for triples. */
  readonly searched: Uint8Array;
  /** Laid out like `cells`, and not 0 where a jewel is about to clear. */
  readonly marks: Uint8Array;
}

/** A search looks two cells each way from a jewel; the margin spares it every bounds check. */
const MARGIN = 2;

export function createWell({ width, height }: Size): Well {
  const stride = height + PIECE_LENGTH + MARGIN;
  const length = (width + 2 * MARGIN) * stride + MARGIN;
  return {
    width,
    height,
    stride,
    cells: new Uint8Array(length),
    stacks: new Uint8Array(width),
    searched: new Uint8Array(width),
    marks: new Uint8Array(length),
  };
}

export function cellIndex(well: Well, column: number, row: number): number {
  return (column + MARGIN) * well.stride + MARGIN + row;
}

export function jewelAt(well: Well, column: number, row: number): Jewel {
  return well.cells[cellIndex(well, column, row)] ?? EMPTY;
}

export function stackHeight(well: Well, column: number): number {
  return well.stacks[column] ?? 0;
}

export function highestStack(well: Well): number {
  let highest = 0;
  for (let column = 0; column < well.width; column++) highest = Math.max(highest, stackHeight(well, column));
  return highest;
}

export function standsAboveRim(well: Well): boolean {
  return highestStack(well) > well.height;
}

export function stackJewel(well: Well, column: number, jewel: Jewel): void {
  const row = stackHeight(well, column);
  well.cells[cellIndex(well, column, row)] = jewel;
  well.stacks[column] = row + 1;
}

export function markedCells(well: Well): Cell[] {
  const marked: Cell[] = [];
  for (let column = 0; column < well.width; column++) {
    for (let row = 0; row < stackHeight(well, column); row++) {
      if (well.marks[cellIndex(well, column, row)]) marked.push({ column, row });
    }
  }
  return marked;
}

/** Takes the marked jewels out, and lets those above them fall. */
export function collapse(well: Well): void {
  const { cells, marks, stacks, searched } = well;
  for (let column = 0; column < well.width; column++) {
    const floor = cellIndex(well, column, 0);
    const top = floor + stackHeight(well, column);
    let gap = floor;
    while (gap < top && marks[gap] === 0) gap++;
    if (gap === top) continue;

    searched[column] = Math.min(searched[column] ?? 0, gap - floor);
    for (let at = gap; at < top; at++) {
      const jewel = cells[at] ?? EMPTY;
      cells[at] = EMPTY;
      if (marks[at] === 0) cells[gap++] = jewel;
      marks[at] = 0;
    }
    stacks[column] = gap - floor;
  }
}
