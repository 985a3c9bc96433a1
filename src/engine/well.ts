import type { Jewel } from "./jewel.ts";
import { jewelOf, PIECE_LENGTH, type Piece } from "./piece.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const ANY_WELL = { width: { min: 3, max: 32 }, height: { min: 3, max: 64 } };

/** Columns count from 0 at the left, and rows from 0 at the floor. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface PlacedJewel extends Cell {
  readonly jewel: Jewel;
}

/** The locked jewels. They always stand on the floor or on each other. */
export interface Well extends Size {
  /** How many crush rows lie under the jewels. Rows and stacks count from the top of them. */
  floor: number;
  /** How far apart two side-by-side cells are in `cells`. */
  readonly stride: number;
  /** Column after column, each from the floor up, inside a margin that stays empty. Each colour is one bit. */
  readonly cells: Uint8Array;
  /** The same bytes, to be read four at a time. */
  readonly words: DataView;
  /** The number of jewels in each column. */
  readonly stacks: Uint8Array;
  /** A bit for each column in which jewels have moved since the last search for triples. */
  moved: number;
  /** For each column, how many jewels at its foot have not. */
  readonly searched: Uint8Array;
  /** All of `cells`, `stacks` and `searched`, so that one call copies them. */
  readonly bytes: Uint8Array;
  /** Laid out like `cells`, and not 0 where a jewel is about to clear. */
  readonly marks: Uint8Array;
  /** A bit for each column that has a mark. */
  marked: number;
}

/** A search looks two cells each way from a jewel; the margin spares it every test for an edge. */
const MARGIN = 2;

export const CELLS_A_WORD = 4;

export function createWell({ width, height }: Size): Well {
  const stride = height + PIECE_LENGTH + MARGIN;
  const length = (width + 2 * MARGIN) * stride + 2 * (MARGIN + CELLS_A_WORD);
  const bytes = new Uint8Array(length + 2 * width);
  return {
    width,
    height,
    floor: 0,
    stride,
    cells: bytes.subarray(0, length),
    words: new DataView(bytes.buffer),
    stacks: bytes.subarray(length, length + width),
    moved: 0,
    searched: bytes.subarray(length + width),
    bytes,
    marks: new Uint8Array(length),
    marked: 0,
  };
}

/** Copies the jewels into another well of the same size. Neither may have marks. */
export function copyWell(from: Well, to: Well): void {
  to.bytes.set(from.bytes);
  to.moved = from.moved;
}

/** Creates a copy of the well, with its marks and its floor. */
export function cloneWell(well: Well): Well {
  const twin = createWell(well);
  copyWell(well, twin);
  twin.marks.set(well.marks);
  twin.marked = well.marked;
  twin.floor = well.floor;
  return twin;
}

export function cellIndex(well: Well, column: number, row: number): number {
  return (column + MARGIN) * well.stride + MARGIN + row;
}

export function columnAt(well: Well, at: number): number {
  return ((at / well.stride) | 0) - MARGIN;
}

/** The place of the highest bit that is set, or -1. */
export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

export function jewelAt(well: Well, column: number, row: number): Jewel {
  return highestBit(well.cells[cellIndex(well, column, row)] ?? 0) + 1;
}

/** The low six bits, which keeps a word of four cells within the integers that browsers handle fastest. */
export function cellOf(colour: Jewel): number {
  return 1 << (colour - 1);
}

/** This cell in the lowest byte, and the three above it. */
export function wordAt(well: Well, at: number): number {
  return well.words.getInt32(at, true);
}

export function stackHeight(well: Well, column: number): number {
  return well.stacks[column] ?? 0;
}

export function highestStack(well: Well): number {
  let highest = 0;
  for (let column = 0; column < well.width; column++) highest = Math.max(highest, stackHeight(well, column));
  return highest;
}

/** How high the highest stack stands in the well, on its crush rows. */
export function topOf(well: Well): number {
  return well.floor + highestStack(well);
}

/** A stack this high has room for one more piece at most. In a low well, most of it must be full too. */
export function dangerHeight({ height }: Size): number {
  return Math.max(height - PIECE_LENGTH, Math.ceil(0.7 * height));
}

export function standsAboveRim(well: Well): boolean {
  return topOf(well) > well.height;
}

export function stackJewel(well: Well, column: number, jewel: Jewel): void {
  const row = stackHeight(well, column);
  well.cells[cellIndex(well, column, row)] = cellOf(jewel);
  well.stacks[column] = row + 1;
  well.moved |= 1 << column;
}

/** Stacks a piece's three jewels in one write. */
export function stackPiece(well: Well, column: number, piece: Piece): void {
  const row = stackHeight(well, column);
  const word =
    cellOf(jewelOf(piece, 0)) | (cellOf(jewelOf(piece, 1)) << 8) | (cellOf(jewelOf(piece, 2)) << 16);
  well.words.setInt32(cellIndex(well, column, row), word, true);
  well.stacks[column] = row + PIECE_LENGTH;
  well.moved |= 1 << column;
}

export function markedCells(well: Well): PlacedJewel[] {
  const marked: PlacedJewel[] = [];
  for (let column = 0; column < well.width; column++) {
    for (let row = 0; row < stackHeight(well, column); row++) {
      if (well.marks[cellIndex(well, column, row)])
        marked.push({ column, row, jewel: jewelAt(well, column, row) });
    }
  }
  return marked;
}

/** Takes the marked jewels out, and lets those above them fall. */
export function collapse(well: Well): void {
  const { cells, marks, stacks, searched } = well;
  well.moved |= well.marked;
  while (well.marked !== 0) {
    const column = highestBit(well.marked);
    well.marked ^= 1 << column;
    const floor = cellIndex(well, column, 0);
    const top = floor + stackHeight(well, column);
    let gap = floor;
    while (marks[gap] === 0) gap++;

    searched[column] = Math.min(searched[column] ?? 0, gap - floor);
    for (let at = gap; at < top; at++) {
      const cell = cells[at] ?? 0;
      // Every mark has its lowest bit set. A branch here would often be mispredicted.
      const stays = 1 - ((marks[at] ?? 0) & 1);
      cells[at] = 0;
      cells[gap] = cell * stays;
      gap += stays;
      marks[at] = 0;
    }
    stacks[column] = gap - floor;
  }
}
