import { EMPTY, type Jewel } from "./jewel.ts";
import { markColour, markTriples, type Tally } from "./lines.ts";
import { MAGIC_PIECE, type Piece } from "./piece.ts";
import { collapse, jewelAt, stackHeight, stackPiece, type Well } from "./well.ts";

const POINTS_PER_TRIPLE = 30;
const POINTS_PER_MAGIC_JEWEL = 15;
const POINTS_FOR_MAGIC_ON_FLOOR = 10_000;

/** The running totals of one move. One object is reused, so that a move allocates nothing. */
export interface Chain {
  /** The level at which the piece landed, which scores every step. */
  level: number;
  steps: number;
  jewels: number;
  points: number;
  /** The colour that a magic piece has landed on, for the first step to clear. */
  magicColour: Jewel;
  readonly latestStep: Tally & { points: number };
}

export function createChain(level = 0): Chain {
  return {
    level,
    steps: 0,
    jewels: 0,
    points: 0,
    magicColour: EMPTY,
    latestStep: { jewels: 0, triples: 0, points: 0 },
  };
}

export function restart(chain: Chain, level: number): void {
  chain.level = level;
  chain.steps = 0;
  chain.jewels = 0;
  chain.points = 0;
  chain.magicColour = EMPTY;
}

/** Puts the piece on top of its column, and resets the chain's totals. */
export function land(well: Well, piece: Piece, column: number, level: number, chain: Chain): void {
  restart(chain, level);
  if (piece !== MAGIC_PIECE) {
    stackPiece(well, column, piece);
  } else if (stackHeight(well, column) === 0) {
    chain.points = POINTS_FOR_MAGIC_ON_FLOOR;
  } else {
    chain.magicColour = jewelAt(well, column, stackHeight(well, column) - 1);
  }
}

/** Marks and scores the chain's next step, for `collapse` to clear. False when the well is still. */
export function markStep(well: Well, chain: Chain): boolean {
  const step = chain.latestStep;
  step.jewels = 0;
  step.triples = 0;
  if (chain.steps === 0 && chain.magicColour !== EMPTY) {
    markColour(well, chain.magicColour, step);
    step.points = POINTS_PER_MAGIC_JEWEL * step.jewels * (chain.level + 1);
  } else {
    markTriples(well, step);
    step.points = POINTS_PER_TRIPLE * step.triples * (chain.steps + 1) * (chain.level + 1);
  }
  if (step.jewels === 0) return false;
  chain.steps++;
  chain.jewels += step.jewels;
  chain.points += step.points;
  return true;
}

/** Plays the rest of a chain at once, with no animation. */
export function settle(well: Well, chain: Chain): void {
  while (markStep(well, chain)) collapse(well);
}

/** A whole move at once. `chain` tells how it went. */
export function playMove(well: Well, piece: Piece, column: number, level: number, chain: Chain): void {
  land(well, piece, column, level, chain);
  settle(well, chain);
}
