// The verdict on one move. It rests on the sight alone, and every chain in it has been played.
import { type Board, wellOf } from "../engine/board.ts";
import type { Jewel } from "../engine/jewel.ts";
import { type Move, PIECE_LENGTH } from "../engine/piece.ts";
import { createRandom } from "../engine/random.ts";
import { reachableMoves } from "../engine/reach.ts";
import { dangerHeight } from "../engine/well.ts";
import { createProbe, probePotential } from "./potential.ts";
import { LOSS, searchMoves } from "./search.ts";
import type { Sight } from "./sight.ts";
import { BOTH_PIECES } from "./skills.ts";
import { type Trace, traceMove } from "./trace.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

/** A chain that is waiting for one more jewel. */
export interface Waiting {
  readonly steps: number;
  readonly colour: Jewel;
  readonly column: number;
}

type Fault =
  | { readonly kind: "lost" | "leftNoRoom" | "missedChain" | "neared" }
  | { readonly kind: "spoiledChain"; readonly waiting: Waiting };

export type Verdict = Fault & { readonly better: Trace };

/** In steps: the shortest chain that is worth a word, if it could be set off, and if it was only waiting. */
const LEAST_MISSED = 2;
const LEAST_SPOILED = 3;

export function waitingIn(sight: Sight, board: Board): Waiting {
  const probe = createProbe(sight);
  probePotential(wellOf(sight, board), probe);
  return { steps: probe.steps, colour: probe.colour, column: probe.column };
}

/** The longest chain that one jewel, the next piece, or another like this one would set off. */
function longestLeft(sight: Sight, board: Board): number {
  const later = { ...sight, board };
  const pieces = sight.next === null ? [sight.piece] : [sight.piece, sight.next];
  const moves = pieces.flatMap((piece) => reachableMoves(wellOf(sight, board), piece, sight.entryRow));
  return Math.max(waitingIn(sight, board).steps, ...moves.map((move) => traceMove(later, move).steps));
}

/** Null where there is nothing to say. `couldReach` tells which moves there was time for. */
export function judge(sight: Sight, played: Trace, couldReach: (move: Move) => boolean): Verdict | null {
  const ranked = searchMoves(sight, WEIGHTS.survive, BOTH_PIECES, createRandom(0));
  const safe = ranked.filter(({ value }) => value > LOSS).map((move) => traceMove(sight, move));
  const find = (isBetter: (move: Trace) => boolean, among = safe) =>
    among.find((move) => isBetter(move) && couldReach(move));

  if (!safe.some(({ piece, column }) => piece === played.piece && column === played.column)) {
    const better = find(() => true);
    return better ? { kind: played.highest > sight.height ? "lost" : "leftNoRoom", better } : null;
  }

  // A chain that is only put off, or that is set off a step short, is no fault.
  const isGone = (steps: number) => played.steps < steps - 1 && longestLeft(sight, played.after) < steps;
  const longest = find(
    ({ steps }) => steps >= LEAST_MISSED,
    safe.toSorted((one, other) => other.steps - one.steps),
  );
  if (longest && isGone(longest.steps)) return { kind: "missedChain", better: longest };

  const { steps } = waitingIn(sight, sight.board);
  const keeper =
    steps >= LEAST_SPOILED && isGone(steps) && find(({ after }) => waitingIn(sight, after).steps >= steps);
  if (keeper) return { kind: "spoiledChain", better: keeper, waiting: waitingIn(sight, keeper.after) };

  // A high stack may be the price of a chain that is being built.
  const isRash =
    played.highest >= dangerHeight(sight) && waitingIn(sight, played.after).steps < LEAST_SPOILED;
  const lower = isRash && find(({ highest }) => highest <= played.highest - PIECE_LENGTH);
  return lower ? { kind: "neared", better: lower } : null;
}
