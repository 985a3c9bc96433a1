// The chain that is waiting in a well for one more jewel, and what a move does to it.

import type { Board } from "../engine/board.ts";
import { makeBoard, wellOf } from "../engine/board.ts";
import { createChain, settle } from "../engine/chain.ts";
import type { Game } from "../engine/game.ts";
import { reachableMoves } from "../engine/reach.ts";
import type { PlacedJewel, Size } from "../engine/well.ts";
import { stackHeight, stackJewel, standsAboveRim } from "../engine/well.ts";
import type { Observation } from "./observation.ts";
import { createProbe, probePotential } from "./potential.ts";
import type { ClearedJewel, Trace } from "./trace.ts";
import { traceChain, traceMove } from "./trace.ts";

export interface WaitingChain {
  /** The chain's length: 0 if no chain is waiting, as in a well that has topped out. */
  readonly steps: number;
  /** The jewel that would set the chain off, on top of its stack. */
  readonly trigger: PlacedJewel;
  readonly cleared: readonly ClearedJewel[];
}

export function waitingChainIn(size: Size, board: Board): WaitingChain {
  const [well, probe] = [wellOf(size, board), createProbe(size)];
  probePotential(well, probe);
  const { column, colour } = probe;
  const steps = standsAboveRim(well) ? 0 : probe.steps;
  const trigger = { column, row: stackHeight(well, column), jewel: colour };
  if (steps > 0) stackJewel(well, column, colour);
  return { steps, trigger, cleared: traceChain(well, createChain()) };
}

/** Finds a game's waiting chain, after playing out any running one. Rows count from the top of the crush rows. */
export function waitingChainOf({ rules, well }: Game): WaitingChain {
  const settled = wellOf(rules, makeBoard(well));
  settle(settled, createChain());
  return waitingChainIn({ width: rules.width, height: rules.height - well.floor }, makeBoard(settled));
}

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
