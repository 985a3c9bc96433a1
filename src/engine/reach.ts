import { cycleUp, type Move, type Piece } from "./piece.ts";
import { stackHeight, type Well } from "./well.ts";

export function entryColumn({ width }: Well): number {
  return Math.floor(width / 2);
}

/** The row of a new piece's bottom jewel. */
export function entryHeight(well: Well, entryRow: number): number {
  return Math.max(entryRow - well.floor, stackHeight(well, entryColumn(well)));
}

/** The last column on one side that a new piece can slide to before it falls. */
export function furthestColumn(well: Well, entryRow: number, side: -1 | 1): number {
  const row = entryHeight(well, entryRow);
  const wall = side < 0 ? 0 : well.width - 1;
  let column = entryColumn(well);
  while (column !== wall && stackHeight(well, column + side) <= row) column += side;
  return column;
}

/** The different cycles of a piece. A piece of one colour has only one. */
export function cyclesOf(piece: Piece): Piece[] {
  const once = cycleUp(piece);
  return once === piece ? [piece] : [piece, once, cycleUp(once)];
}

/** Every different move that is reachable, from left to right. */
export function reachableMoves(well: Well, piece: Piece, entryRow: number): Move[] {
  const moves: Move[] = [];
  const cycles = cyclesOf(piece);
  const last = furthestColumn(well, entryRow, 1);
  for (let column = furthestColumn(well, entryRow, -1); column <= last; column++) {
    for (const cycled of cycles) moves.push({ piece: cycled, column });
  }
  return moves;
}
