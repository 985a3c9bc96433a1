// A beam search through the two pieces that can be seen, and on through several guesses at those to come.
import { wellOf } from "../engine/board.ts";
import { type Chain, createChain, playMove } from "../engine/chain.ts";
import { type Move, PIECE_LENGTH, type Piece } from "../engine/piece.ts";
import { drawPiece } from "../engine/queue.ts";
import type { Random } from "../engine/random.ts";
import { cyclesOf, furthestColumn, reachableMoves } from "../engine/reach.ts";
import { copyWell, standsAboveRim, type Well } from "../engine/well.ts";
import { type Beam, createBeam, createLine, type Line, offer } from "./beam.ts";
import type { Observation } from "./observation.ts";
import { playForMeter, type Stakes, valueInMatch } from "./stakes.ts";

/** The work is bounded by a count of wells, never by the clock, so every machine finds the same move. */
export interface Effort {
  /** How many pieces the search looks through, the falling one included. */
  readonly depth: number;
  /** How many sequences of unseen pieces the search guesses, and how many wells it may evaluate in them. */
  readonly futures: number;
  readonly nodes: number;
  /** How many of this piece's best moves are searched further. By default all are. */
  readonly candidates?: number;
}

/** What chains and wells are worth to the search. */
export interface Evaluator {
  /** The share of a chain's value that is left for each piece of delay. */
  readonly patience: number;
  valueOfChain(steps: number): number;
  valueOfWell(well: Well): number;
}

export interface RankedMove extends Move {
  readonly value: number;
}

/** The value of a move that loses with the next piece, below any other. Losing at once is twice as bad. */
export const LOSS = -1e9;

/** Puts a move that was not a candidate under all that were, and above any that loses. */
const PASSED_OVER = -1e6;

export interface Search {
  readonly observation: Observation;
  readonly moves: readonly Move[];
  readonly evaluator: Evaluator;
  readonly stakes: Stakes | null;
  readonly chain: Chain;
  readonly tried: Line;
}

/** Plays a move, and leaves the outcome in `search.tried`. Returns false if the move ends the game. */
function tryMove(search: Search, from: Line, piece: Piece, column: number, certainty: number): boolean {
  const { tried, chain, evaluator, stakes } = search;
  copyWell(from.well, tried.well);
  if (stakes) tried.earned = from.earned + playForMeter(tried.well, piece, column, chain, stakes.versus);
  else playMove(tried.well, piece, column, 0, chain);
  if (standsAboveRim(tried.well)) return false;
  tried.first = from.first;
  tried.gain = from.gain + certainty * evaluator.valueOfChain(chain.steps);
  if (stakes) tried.gain += certainty * valueInMatch(stakes, from, tried);
  tried.value = tried.gain + evaluator.valueOfWell(tried.well);
  return true;
}

/** Plays a piece in every way on every line. Gives the highest value that each first move has led to, if any. */
export function deepen(search: Search, from: Beam, piece: Piece, certainty: number, to: Beam): number[] {
  const { tried, observation } = search;
  const best = search.moves.map(() => LOSS);
  const cycles = cyclesOf(piece);
  to.length = 0;
  for (const line of from.lines.slice(0, from.length)) {
    const last = furthestColumn(line.well, observation.entryRow, 1);
    for (let column = furthestColumn(line.well, observation.entryRow, -1); column <= last; column++) {
      for (const cycled of cycles) {
        if (!tryMove(search, line, cycled, column, certainty)) continue;
        best[line.first] = Math.max(best[line.first] ?? LOSS, tried.value);
        offer(to, tried);
      }
    }
  }
  return best;
}

/** The value of each first move: the mean of its best after the next piece, and after each guessed one. */
function lookAhead(search: Search, firsts: Beam, next: Piece, effort: Effort, random: Random): number[] {
  const { observation } = search;
  const { patience } = search.evaluator;
  const { depth, futures, nodes } = effort;
  const guesses = futures * (depth - 2);
  const breadth = guesses > 0 ? Math.ceil(nodes / (guesses * observation.width * PIECE_LENGTH)) : 0;
  const [seen, even, odd] = [
    createBeam(observation, breadth),
    createBeam(observation, breadth),
    createBeam(observation, breadth),
  ];
  const known = deepen(search, firsts, next, patience, seen);

  let totals = known;
  for (let future = 0; future < futures; future++) {
    let [from, certainty] = [seen, patience];
    for (let guess = 2; guess < depth; guess++) {
      const to = guess % 2 === 0 ? even : odd;
      certainty *= patience;
      const best = deepen(search, from, drawPiece(random, observation.colours), certainty, to);
      // A move that has dropped out of the beam is only known to be no better than its last line.
      const floor = to.lines[to.length - 1]?.value ?? 0;
      totals = totals.map((total, first) => total + Math.max(best[first] ?? LOSS, floor));
      from = to;
    }
  }
  return totals.map((total, first) => (known[first] === LOSS ? LOSS : total / (1 + guesses)));
}

/** Plays each first move. `firsts` keeps the best of them, and `atOnce` has every value, or null for a move that loses. */
export function startSearch(
  observation: Observation,
  evaluator: Evaluator,
  stakes: Stakes | null,
  candidates?: number,
) {
  const start: Line = {
    well: wellOf(observation, observation.board),
    first: 0,
    gain: 0,
    value: 0,
    earned: 0,
  };
  const moves = reachableMoves(start.well, observation.piece, observation.entryRow);
  const search: Search = {
    observation,
    moves,
    evaluator,
    stakes,
    chain: createChain(),
    tried: createLine(observation),
  };
  const firsts = createBeam(observation, candidates ?? moves.length);
  const atOnce = moves.map(({ piece, column }, first) => {
    start.first = first;
    if (!tryMove(search, start, piece, column, 1)) return null;
    offer(firsts, search.tried);
    return search.tried.value;
  });
  return { search, firsts, atOnce };
}

/** Every reachable move, best first. */
export function searchMoves(
  observation: Observation,
  evaluator: Evaluator,
  effort: Effort,
  random: Random,
  stakes: Stakes | null = null,
): RankedMove[] {
  const { search, firsts, atOnce } = startSearch(observation, evaluator, stakes, effort.candidates);
  const later =
    observation.next === null || effort.depth < 2
      ? null
      : lookAhead(search, firsts, observation.next, effort, random);
  const candidates = new Set(firsts.lines.slice(0, firsts.length).map(({ first }) => first));
  function valueOfMove(first: number): number {
    const value = atOnce[first] ?? null;
    if (value === null) return 2 * LOSS;
    if (later === null) return value;
    return candidates.has(first) ? (later[first] ?? LOSS) : PASSED_OVER + value;
  }
  return search.moves
    .map(({ piece, column }, first) => ({ piece, column, value: valueOfMove(first) }))
    .sort((one, other) => other.value - one.value);
}
