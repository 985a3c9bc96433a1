import { type Board, makeBoard, wellOf } from "../engine/board.ts";
import { createChain, land, markStep } from "../engine/chain.ts";
import type { Move } from "../engine/piece.ts";
import { type Cell, collapse, highestStack, markedCells, stackHeight } from "../engine/well.ts";
import type { Observation } from "./observation.ts";

/** A move, and all that comes of it. */
export interface Trace extends Move {
  /** Where the piece's bottom jewel lands. */
  readonly row: number;
  /** Each jewel that clears, where it is before any has fallen. */
  readonly cleared: readonly (Cell & { readonly step: number })[];
  readonly steps: number;
  readonly after: Board;
  readonly highest: number;
}

export function traceMove(observation: Observation, { piece, column }: Move): Trace {
  const [well, chain] = [wellOf(observation, observation.board), createChain()];
  const row = stackHeight(well, column);
  land(well, piece, column, 0, chain);
  const firstRows = Array.from(well.stacks, (height) => Array.from({ length: height }, (_, first) => first));
  const cleared: Trace["cleared"][number][] = [];
  while (markStep(well, chain)) {
    // From the top down, so that taking one out does not move those that are still to be taken.
    for (const cell of markedCells(well).reverse()) {
      const [first = 0] = firstRows[cell.column]?.splice(cell.row, 1) ?? [];
      cleared.push({ column: cell.column, row: first, step: chain.steps });
    }
    collapse(well);
  }
  return {
    piece,
    column,
    row,
    cleared,
    steps: chain.steps,
    after: makeBoard(well),
    highest: highestStack(well),
  };
}
