import type { Piece } from "./piece.ts";
import { entryColumn, entryHeight } from "./reach.ts";
import { ROW } from "./rules.ts";
import { stackHeight, type Well } from "./well.ts";

/** The piece that the player is steering. */
export interface Falling {
  readonly kind: "falling";
  piece: Piece;
  column: number;
  /** The height of its lower edge, in units. */
  y: number;
  /** For how many ticks it has not fallen. */
  rested: number;
}

export function enter(well: Well, piece: Piece, entryRow: number): Falling {
  return {
    kind: "falling",
    piece,
    column: entryColumn(well),
    y: entryHeight(well, entryRow) * ROW,
    rested: 0,
  };
}

/** Moves one column sideways, unless a wall or a stack is in the way. */
export function slide(well: Well, falling: Falling, by: -1 | 1): boolean {
  const column = falling.column + by;
  if (column < 0 || column >= well.width || stackHeight(well, column) * ROW > falling.y) return false;
  falling.column = column;
  return true;
}

/** Falls by `units`, or as far as the stack. Gives the number of row boundaries that it reached. */
export function fall(well: Well, falling: Falling, units: number): number {
  const from = falling.y;
  falling.y = Math.max(from - units, stackHeight(well, falling.column) * ROW);
  falling.rested = falling.y < from ? 0 : falling.rested + 1;
  return Math.ceil(from / ROW) - Math.ceil(falling.y / ROW);
}

export function isResting(well: Well, falling: Falling): boolean {
  return falling.y === stackHeight(well, falling.column) * ROW;
}
