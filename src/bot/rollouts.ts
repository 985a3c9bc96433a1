// A search that plays its best few moves out through the same guessed futures, in rounds that drop the worst.
import { jewelOf, type Piece, pieceOf } from "../engine/piece.ts";
import { drawPiece } from "../engine/queue.ts";
import type { Random } from "../engine/random.ts";
import { type Beam, createBeam, type Line } from "./beam.ts";
import type { Observation } from "./observation.ts";
import { deepen, type Evaluator, LOSS, type RankedMove, type Search, startSearch } from "./search.ts";

/** The limits of a rollout search. Like `Effort`'s, they are counts and not times. */
export interface Rollouts {
  /** How many moves each round plays out. A round has one future for each colour. */
  readonly rounds: readonly number[];
  /** How many pieces a future has. */
  readonly guesses: number;
  /** How many lines a move keeps after the next piece. After a guessed piece it keeps only the best. */
  readonly breadth: number;
  /** What a future that loses the game is worth. */
  readonly loss: number;
}

interface Candidate {
  readonly first: number;
  /** The move's best lines after the next piece. */
  readonly seen: Beam;
  total: number;
}

const byTotal = (one: Candidate, other: Candidate) => other.total - one.total;

/** One random future in every rotation of the colours, so that luck favours no colour's trigger. */
export function drawFutures(random: Random, guesses: number, colours: number): Piece[][] {
  const pieces = Array.from({ length: guesses }, () => drawPiece(random, colours));
  return Array.from({ length: colours }, (_, shift) => {
    const shifted = (piece: Piece, place: number) => ((jewelOf(piece, place) + shift) % colours) + 1;
    return pieces.map((piece) => pieceOf(shifted(piece, 2), shifted(piece, 1), shifted(piece, 0)));
  });
}

function bestValue({ lines: [best], length }: Beam, otherwise: number): number {
  return best && length > 0 ? best.value : otherwise;
}

function candidateOf(search: Search, line: Line, breadth: number): Candidate {
  const { observation, evaluator } = search;
  if (observation.next === null)
    return { first: line.first, seen: { lines: [line], length: 1 }, total: line.value };
  const seen = createBeam(observation, breadth);
  deepen(search, { lines: [line], length: 1 }, observation.next, evaluator.patience, seen);
  return { first: line.first, seen, total: bestValue(seen, LOSS) };
}

/** The sum of the best value after each piece of a future. Later ones have seen more, and so count for more. */
function playOut(search: Search, seen: Beam, future: Piece[], beams: [Beam, Beam], loss: number): number {
  const { patience } = search.evaluator;
  let [from, certainty, total] = [seen, patience, 0];
  for (const [index, piece] of future.entries()) {
    const to = from === beams[0] ? beams[1] : beams[0];
    certainty *= patience;
    deepen(search, from, piece, certainty, to);
    total += (index + 1) * bestValue(to, loss);
    from = to;
  }
  return total;
}

/** Every reachable move, best first. A value only gives the order, and tells whether the move loses. */
export function rollOutMoves(
  observation: Observation,
  evaluator: Evaluator,
  { rounds, guesses, breadth, loss }: Rollouts,
  random: Random,
): RankedMove[] {
  const { search, firsts } = startSearch(observation, evaluator, null);
  const beams: [Beam, Beam] = [createBeam(observation, 1), createBeam(observation, 1)];
  const all = firsts.lines.slice(0, firsts.length).map((line) => candidateOf(search, line, breadth));
  const ranked = all.filter(({ total }) => total > LOSS).sort(byTotal);
  for (const count of rounds) {
    const kept = ranked.splice(0, count);
    for (const future of drawFutures(random, guesses, observation.colours)) {
      for (const candidate of kept) candidate.total += playOut(search, candidate.seen, future, beams, loss);
    }
    ranked.unshift(...kept.sort(byTotal));
  }
  function valueOfMove(first: number): number {
    const candidate = all.find((one) => one.first === first);
    if (candidate === undefined) return 2 * LOSS;
    return ranked.includes(candidate) ? -ranked.indexOf(candidate) : LOSS;
  }
  return search.moves
    .map(({ piece, column }, first) => ({ piece, column, value: valueOfMove(first) }))
    .sort((one, other) => other.value - one.value);
}
