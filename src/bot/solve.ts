import { type Board, wellOf } from "../engine/board.ts";
import { createChain, playMove } from "../engine/chain.ts";
import type { Move, Piece } from "../engine/piece.ts";
import { cyclesOf, furthestColumn } from "../engine/reach.ts";
import { meetsGoal, type PuzzleGoal } from "../engine/rules.ts";
import { copyWell, createWell, highestStack, type Size, standsAboveRim, type Well } from "../engine/well.ts";

/** A puzzle to solve. Its board must hold no triple. */
export interface Puzzle extends Size {
  readonly entryRow: number;
  readonly board: Board;
  readonly pieces: readonly Piece[];
  readonly goal: PuzzleGoal;
}

export const LIMITS = { solutions: 10_000, moves: 50_000_000, pieces: 64 };
export type Limits = typeof LIMITS;

export interface Solved {
  /** The solutions that were found, shortest first. */
  readonly solutions: readonly (readonly Move[])[];
  /** The limit that cut the search short, or null if these are all there are. */
  readonly limit: keyof Limits | null;
}

/** Tries every line of one move, then of two, and so on, so that a search which is cut short has the shortest. */
export function solve(puzzle: Puzzle, limits: Limits = LIMITS): Solved {
  const { pieces, goal, entryRow } = puzzle;
  const chain = createChain();
  const start = wellOf(puzzle, puzzle.board);
  const plies: { readonly well: Well; readonly cycles: readonly Piece[]; piece: Piece; column: number }[] =
    [];
  const solutions: Move[][] = [];
  let limit: Solved["limit"] = null;
  let movesLeft = limits.moves;
  let goesOn = !standsAboveRim(start);

  function search(from: Well, depth: number): void {
    const ply = plies[depth];
    if (ply === undefined) {
      goesOn = true;
      return;
    }
    const last = furthestColumn(from, entryRow, 1);
    for (ply.column = furthestColumn(from, entryRow, -1); ply.column <= last; ply.column++) {
      for (ply.piece of ply.cycles) {
        if (limit === null && movesLeft-- === 0) limit = "moves";
        if (limit !== null) return;
        copyWell(from, ply.well);
        playMove(ply.well, ply.piece, ply.column, 0, chain);
        const highest = highestStack(ply.well);
        if (highest > puzzle.height) continue;
        if (!meetsGoal(goal, chain.steps, highest)) search(ply.well, depth + 1);
        // A shorter solution has been listed already, by the search of its own depth.
        else if (depth === plies.length - 1) list();
      }
    }
  }

  function list(): void {
    solutions.push(plies.map(({ piece, column }) => ({ piece, column })));
    if (solutions.length === limits.solutions) limit = "solutions";
  }

  for (const piece of pieces) {
    if (!goesOn || limit !== null) break;
    if (plies.length === limits.pieces) return { solutions, limit: "pieces" };
    plies.push({ well: createWell(puzzle), cycles: cyclesOf(piece), piece, column: 0 });
    goesOn = false;
    search(start, 0);
  }
  return { solutions, limit };
}
