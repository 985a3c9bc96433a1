import { type Board, makeBoard, wellOf } from "./board.ts";
import { type Chain, createChain, land, markStep } from "./chain.ts";
import type { Move, Piece } from "./piece.ts";
import type { PuzzleGoal } from "./rules.ts";
import { collapse, type Size, standsAboveRim, type Well } from "./well.ts";

/** A position as its file gives it: its jewels may hang in the air, or hold triples. */
export interface Position extends Size {
  readonly level: number;
  readonly board: Board;
  readonly moves: readonly Move[];
  readonly pieces: readonly Piece[];
  readonly goal: PuzzleGoal | null;
  readonly title: string | null;
}

export interface Resolution {
  readonly board: string[];
  /** One list for the settling and one for each move played: the jewels cleared at each step. */
  readonly chains: number[][];
  readonly score: number;
  readonly over: boolean;
}

/** One moment in playing a position. `well` and `chain` are reused, so read them before going on. */
export interface Moment {
  /** A `step` shows its jewels marked, and `still` closes each chain. */
  readonly kind: "step" | "still";
  /** Null for the settling that comes before the first move. */
  readonly move: Move | null;
  readonly well: Well;
  readonly chain: Chain;
}

/** Settles the well, then plays the moves, reachable or not, until the game is over. */
export function* playOut(position: Position): Generator<Moment, Resolution> {
  const well = wellOf(position, position.board);
  const chain = createChain(position.level);
  const chains: number[][] = [];
  let score = 0;
  for (const move of [null, ...position.moves]) {
    if (move) land(well, move.piece, move.column, position.level, chain);
    const steps: number[] = [];
    while (markStep(well, chain)) {
      steps.push(chain.latestStep.jewels);
      yield { kind: "step", move, well, chain };
      collapse(well);
    }
    chains.push(steps);
    score += chain.points;
    yield { kind: "still", move, well, chain };
    if (standsAboveRim(well)) break;
  }
  return { board: makeBoard(well), chains, score, over: standsAboveRim(well) };
}

export function resolve(position: Position): Resolution {
  const moments = playOut(position);
  let moment = moments.next();
  while (!moment.done) moment = moments.next();
  return moment.value;
}
