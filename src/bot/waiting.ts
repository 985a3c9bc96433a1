// The chain that is waiting in a well for one more jewel.

import { type Board, makeBoard, wellOf } from "../engine/board.ts";
import { type Chain, createChain, markStep, settle } from "../engine/chain.ts";
import type { Game } from "../engine/game.ts";
import type { PlacedJewel, Size, Well } from "../engine/well.ts";
import { collapse, markedCells, stackHeight, stackJewel, standsAboveRim } from "../engine/well.ts";
import { createProbe, probePotential } from "./potential.ts";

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

/** A jewel that clears, where it is before any has fallen. */
export interface ClearedJewel extends PlacedJewel {
  readonly step: number;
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
