// What a move does to the chain that is waiting.

import { type Board, wellOf } from "../engine/board.ts";
import { reachableMoves } from "../engine/reach.ts";
import type { Observation } from "./observation.ts";
import { type Trace, traceMove } from "./trace.ts";
import { waitingChainIn } from "./waiting.ts";

export interface MoveEffect {
  /** `loses` tops out at once, and after `blocksNext` the next piece must. */
  readonly kind: "loses" | "blocksNext" | "setsOff" | "grows" | "keeps" | "breaks";
  /** The waiting chain before the move, and the one that it sets off or leaves waiting. */
  readonly from: number;
  readonly to: number;
}

function hasRoomForNext(observation: Observation, board: Board): boolean {
  const { next, entryRow, height } = observation;
  return (
    next === null ||
    reachableMoves(wellOf(observation, board), next, entryRow).some(
      (move) => traceMove({ ...observation, board }, move).highest <= height,
    )
  );
}

/** Every label, colour and reason for a move comes from this. A move that `wins` needs no room after it. */
export function effectOf(observation: Observation, move: Trace, wins: boolean): MoveEffect {
  const from = waitingChainIn(observation, observation.board).steps;
  if (wins) return { kind: "setsOff", from, to: move.steps };
  if (move.highest > observation.height) return { kind: "loses", from, to: 0 };
  if (!hasRoomForNext(observation, move.after)) return { kind: "blocksNext", from, to: 0 };
  const left = waitingChainIn(observation, move.after).steps;
  // One line cleared beside a longer chain matters less than what it does to that chain.
  if (move.steps > 1 || (move.steps === 1 && from <= 1 && left <= 1))
    return { kind: "setsOff", from, to: move.steps };
  return { kind: left > from ? "grows" : left < from ? "breaks" : "keeps", from, to: left };
}
