// How a player stands in a match, worked out only from what is on the screen.

import { type Chain, createChain, land, markStep } from "../engine/chain.ts";
import { rowsComing } from "../engine/crush.ts";
import type { Game } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import { meterForStep, rowsForMeter } from "../engine/meter.ts";
import { otherWell } from "../engine/pair.ts";
import type { Piece } from "../engine/piece.ts";
import { reachableMoves } from "../engine/reach.ts";
import type { Versus, WellIndex } from "../engine/rules.ts";
import { cloneWell, collapse, copyWell, createWell, highestStack, topOf, type Well } from "../engine/well.ts";

/** As it will be once a running chain has ended. */
export interface Standing {
  /** The highest stack, on its crush rows. */
  readonly top: number;
  /** The crush rows that an attack can remove. */
  readonly removable: number;
  readonly coming: number;
  readonly meter: number;
}

export interface RivalStanding extends Standing {
  /** The most that a piece on show would add to the meter. */
  readonly waiting: number;
  /** The most rows that it could survive by playing one of those pieces, beyond those that it could now. */
  readonly relief: number;
}

/** A whole move at once. Returns what it adds to the meter. */
export function playForMeter(well: Well, piece: Piece, column: number, chain: Chain, versus: Versus): number {
  let earned = 0;
  land(well, piece, column, 0, chain);
  while (markStep(well, chain)) {
    earned += meterForStep(versus, chain.steps, chain.latestStep.jewels);
    collapse(well);
  }
  return earned;
}

/** The rows in flight towards this well, and those that have arrived and have yet to rise. */
export function rowsOnTheirWay({ sides }: Match, well: WellIndex): number {
  return sides[otherWell(well)].flights.reduce((sum, { rows }) => sum + rows, rowsComing(sides[well]));
}

interface Forecast {
  readonly well: Well;
  /** What each step still to come adds to the meter. */
  readonly steps: readonly number[];
}

/** Plays the rest of a running chain, on a copy. */
export function forecast(game: Game, versus: Versus): Forecast {
  const steps: number[] = [];
  if (game.phase.kind !== "bursting" && game.phase.kind !== "collapsing") return { well: game.well, steps };
  const well = cloneWell(game.well);
  const chain = { ...createChain(), steps: game.chain.steps };
  for (collapse(well); markStep(well, chain); collapse(well))
    steps.push(meterForStep(versus, chain.steps, chain.latestStep.jewels));
  return { well, steps };
}

export function standingOf(match: Match, index: WellIndex, { well, steps }: Forecast): Standing {
  const { meter, fixedRows } = match.sides[index];
  return {
    top: topOf(well),
    removable: well.floor - fixedRows,
    coming: rowsOnTheirWay(match, index),
    meter: steps.reduce((sum, earned) => sum + earned, meter),
  };
}

/** The rows that a meter makes, once what it cannot hold has run over. */
export function rowsFor(versus: Versus, meter: number): number {
  return rowsForMeter(versus, Math.min(meter, versus.meterHolds));
}

/** How the player in the other well stands. */
export function rivalOf(match: Match, own: WellIndex): RivalStanding {
  const { versus, entryRow } = match.rules;
  const { game } = match.sides[otherWell(own)];
  const ahead = forecast(game, versus);
  const { top, removable, coming, meter } = standingOf(match, otherWell(own), ahead);
  const [tried, chain] = [createWell(game.well), createChain()];
  let [waiting, relief] = [0, 0];
  for (const shown of [game.phase.kind === "falling" ? game.phase.piece : null, game.queue.next]) {
    if (shown === null) continue;
    for (const { piece, column } of reachableMoves(ahead.well, shown, entryRow - game.well.floor)) {
      copyWell(ahead.well, tried);
      const earned = playForMeter(tried, piece, column, chain, versus);
      const lowered = highestStack(ahead.well) - highestStack(tried);
      waiting = Math.max(waiting, earned);
      relief = Math.max(relief, lowered + rowsFor(versus, meter + earned) - rowsFor(versus, meter));
    }
  }
  return { top, removable, coming, meter, waiting, relief };
}
