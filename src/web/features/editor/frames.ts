import { type Board, makeBoard } from "../../../engine/board.ts";
import type { Move } from "../../../engine/piece.ts";
import { type Position, playOut } from "../../../engine/resolve.ts";
import { markedCells, type Well } from "../../../engine/well.ts";

/** A pasted file can hold more moves than anyone would step through. */
const MAX_FRAMES = 1000;

export interface Frame {
  /** Jewels that do not clear are in small letters, which are drawn dim. */
  readonly rows: Board;
  /** Null for a still well. */
  readonly step: { readonly number: number; readonly jewels: number } | null;
}

function spotlit(well: Well): Board {
  const rows = makeBoard(well).map((letters) => [...letters.toLowerCase()]);
  for (const { column, row } of markedCells(well)) {
    const letters = rows.at(-1 - row) ?? [];
    letters[column] = letters[column]?.toUpperCase() ?? ".";
  }
  return rows.map((letters) => letters.join(""));
}

/** The position as it settles, then its own moves, then these. */
export function framesOf(position: Position, moves: readonly Move[]): Frame[] {
  const frames: Frame[] = [];
  for (const { kind, well, chain } of playOut({ ...position, moves: [...position.moves, ...moves] })) {
    const step = { number: chain.steps, jewels: chain.latestStep.jewels };
    const frame = kind === "step" ? { rows: spotlit(well), step } : { rows: makeBoard(well), step: null };
    // A well that was still already has nothing to show yet.
    if (frames.length > 0 || frame.rows.join() !== position.board.join() || frame.step) frames.push(frame);
    if (frames.length === MAX_FRAMES) break;
  }
  return frames;
}
