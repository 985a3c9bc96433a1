import { type Board, makeBoard, wellOf } from "../engine/board.ts";
import type { Chain } from "../engine/chain.ts";
import { createChain, land, markStep } from "../engine/chain.ts";
import type { Game } from "../engine/game.ts";
import type { Move } from "../engine/piece.ts";
import { isPuzzleGoal, meetsGoal } from "../engine/rules.ts";
import type { PlacedJewel, Well } from "../engine/well.ts";
import { collapse, highestStack, markedCells, stackHeight } from "../engine/well.ts";
import type { Observation } from "./observation.ts";

/** A jewel that clears, where it is before any has fallen. */
export interface ClearedJewel extends PlacedJewel {
  readonly step: number;
}

/** A move, and all that comes of it. */
export interface Trace extends Move {
  /** Where the piece's bottom jewel lands. */
  readonly row: number;
  readonly cleared: readonly ClearedJewel[];
  readonly steps: number;
  readonly after: Board;
  readonly highest: number;
}

/** Plays a chain to its end, and lists what it clears. */
export function traceChain(well: Well, chain: Chain): ClearedJewel[] {
  const firstRows = Array.from(well.stacks, (height) => Array.from({ length: height }, (_, first) => first));
  const cleared: ClearedJewel[] = [];
  while (markStep(well, chain)) {
    // From the top down, so that taking one out does not move those that are still to be taken.
    for (const cell of markedCells(well).reverse()) {
      const [first = 0] = firstRows[cell.column]?.splice(cell.row, 1) ?? [];
      cleared.push({ ...cell, row: first, step: chain.steps });
    }
    collapse(well);
  }
  return cleared;
}

export function traceMove(observation: Observation, { piece, column }: Move): Trace {
  const [well, chain] = [wellOf(observation, observation.board), createChain()];
  const row = stackHeight(well, column);
  land(well, piece, column, 0, chain);
  const cleared = traceChain(well, chain);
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

/** Whether a move of the falling piece wins. As in the engine, a target is met even with a jewel above the rim. */
export function winsGame({ rules, goal, jewels, mark }: Game, { cleared, steps, highest }: Trace): boolean {
  if (goal?.kind === "jewels") return jewels + cleared.length >= goal.jewels;
  if (cleared.some(({ column, row }) => row === 0 && column === mark)) return true;
  return isPuzzleGoal(goal) && highest <= rules.height && meetsGoal(goal, steps, highest);
}
