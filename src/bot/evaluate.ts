// An evaluation by a weighted sum, for a well of any size.
import { type Size, stackHeight, type Well } from "../engine/well.ts";
import { createProbe, type Probe, probePotential } from "./potential.ts";
import type { Evaluator } from "./search.ts";
import { countOpenings, countPairs, createPairs, type Pairs, piecesShort } from "./well-counts.ts";

/** What each thing is worth to the bot. */
export interface Weights {
  /** Each jewel in the well. */
  readonly jewel: number;
  /** The square of how many jewels there are past half of the well. */
  readonly crowding: number;
  /** The square of how far each stack is into the top rows. */
  readonly danger: number;
  /** The square of how far the reachable columns are from having room for a few more pieces. */
  readonly cornered: number;
  /** The square of the difference in height between two neighbouring stacks. */
  readonly bump: number;
  // Two jewels of one colour: one on the other, with one between, side by side, corner to corner, a knight's move apart.
  readonly stacked: number;
  readonly gapped: number;
  readonly beside: number;
  readonly diagonal: number;
  readonly near: number;
  /** Each of the three cells over a stack in which some colour would make a triple. */
  readonly opening: number;
  // The longest chain that one more jewel would set off: each of its steps, its jewels and its triggers.
  readonly potential: number;
  readonly potentialJewel: number;
  readonly potentialWay: number;
  /** The number of steps from which a chain is long. */
  readonly goal: number;
  // Each step of a chain that is set off.
  readonly shortChain: number;
  readonly longChain: number;
  /** The share of a chain's value that is left for each piece of delay. */
  readonly patience: number;
}

const TOP_ROWS = 5;

function valueOfShape(well: Well, column: number, weights: Weights): number {
  const height = stackHeight(well, column);
  const danger = Math.max(height + TOP_ROWS - well.height, 0);
  const bump = column === 0 ? 0 : height - stackHeight(well, column - 1);
  const openings = countOpenings(well, column);
  return weights.danger * danger * danger + weights.bump * bump * bump + weights.opening * openings;
}

function valueOfPairs(pairs: Pairs, weights: Weights): number {
  return (
    weights.stacked * pairs.stacked +
    weights.gapped * pairs.gapped +
    weights.beside * pairs.beside +
    weights.diagonal * pairs.diagonal +
    weights.near * pairs.near
  );
}

function valueOfWell(well: Well, weights: Weights, probe: Probe, pairs: Pairs): number {
  let value = 0;
  let jewels = 0;
  for (let column = 0; column < well.width; column++) {
    countPairs(well, column, pairs);
    value += valueOfShape(well, column, weights) + valueOfPairs(pairs, weights);
    jewels += stackHeight(well, column);
  }
  const crowding = Math.max(jewels - (well.width * well.height) / 2, 0);
  const short = piecesShort(well);
  value += weights.jewel * jewels + weights.crowding * crowding * crowding + weights.cornered * short * short;
  if (weights.potential === 0) return value;
  probePotential(well, probe);
  return (
    value +
    weights.potential * probe.steps +
    weights.potentialJewel * probe.jewels +
    weights.potentialWay * probe.ways
  );
}

export function weightedEvaluator(size: Size, weights: Weights): Evaluator {
  const [probe, pairs] = [createProbe(size), createPairs()];
  return {
    patience: weights.patience,
    valueOfChain: (steps) => steps * (steps >= weights.goal ? weights.longChain : weights.shortChain),
    valueOfWell: (well) => valueOfWell(well, weights, probe, pairs),
  };
}
