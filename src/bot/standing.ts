// How a player stands in a match, worked out only from what is on the screen.

import { createChain, markStep } from "../engine/chain.ts";
import { rowsComing } from "../engine/crush.ts";
import type { Game } from "../engine/game.ts";
import { itemAt } from "../engine/lists.ts";
import type { Match } from "../engine/match.ts";
import { meterForStep } from "../engine/meter.ts";
import type { Versus, WellIndex } from "../engine/rules.ts";
import { cloneWell, collapse, topOf, type Well } from "../engine/well.ts";

/** A well's state in a match, as it will be once a running chain has ended. */
export interface Standing {
  /** The highest stack, on its crush rows. */
  readonly top: number;
  /** The crush rows that an attack can remove. */
  readonly removable: number;
  readonly coming: number;
  readonly meter: number;
}

/** The rows in flight towards this well, and those that have arrived and have yet to rise. */
export function rowsOnTheirWay({ sides, flights }: Match, well: WellIndex): number {
  const inFlight = flights.reduce((sum, { to, rows }) => sum + (to === well ? rows : 0), 0);
  return inFlight + rowsComing(itemAt(sides, well));
}

/** Plays the rest of a running chain, on a copy. `steps` has what each step still to come adds to the meter. */
export function forecast(game: Game, versus: Versus): { well: Well; steps: number[] } {
  const steps: number[] = [];
  if (game.phase.kind !== "bursting" && game.phase.kind !== "collapsing") return { well: game.well, steps };
  const well = cloneWell(game.well);
  const chain = { ...createChain(), steps: game.chain.steps };
  for (collapse(well); markStep(well, chain); collapse(well))
    steps.push(meterForStep(versus, chain.steps, chain.latestStep.jewels));
  return { well, steps };
}

export function standingOf(match: Match, index: WellIndex): Standing {
  const { game, meter, fixedRows } = itemAt(match.sides, index);
  const { well, steps } = forecast(game, match.rules.versus);
  return {
    top: topOf(well),
    removable: well.floor - fixedRows,
    coming: rowsOnTheirWay(match, index),
    meter: steps.reduce((sum, earned) => sum + earned, meter),
  };
}
