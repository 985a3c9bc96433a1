import { type Board, makeBoard, wellOf } from "../engine/board.ts";
import { createChain, land } from "../engine/chain.ts";
import type { Game } from "../engine/game.ts";
import type { Move } from "../engine/piece.ts";
import { isPuzzleGoal, meetsGoal } from "../engine/rules.ts";
import { highestStack, stackHeight } from "../engine/well.ts";
import type { Observation } from "./observation.ts";
import { type ClearedJewel, traceChain } from "./waiting.ts";

/** A move, and all that comes of it. */
export interface Trace extends Move {
  /** Where the piece's bottom jewel lands. */
  readonly row: number;
  readonly cleared: readonly ClearedJewel[];
  readonly steps: number;
  readonly after: Board;
  readonly highest: number;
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
