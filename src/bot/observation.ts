import { type Board, makeBoard } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import type { Piece } from "../engine/piece.ts";
import type { Size } from "../engine/well.ts";

/** What a player can see, which is all that the bot is ever given. */
export interface Observation extends Size {
  readonly entryRow: number;
  readonly colours: number;
  readonly board: Board;
  readonly piece: Piece;
  readonly next: Piece | null;
}

/** Null between pieces. */
export function observe({ rules, well, phase, queue }: Game): Observation | null {
  if (phase.kind !== "falling") return null;
  const { width, colours } = rules;
  // Crush rows only make the well lower.
  const [height, entryRow] = [rules.height - well.floor, rules.entryRow - well.floor];
  return { width, height, entryRow, colours, board: makeBoard(well), piece: phase.piece, next: queue.next };
}
