// The verdict on one move. It uses only what the player could see, and every chain that it cites is simulated.

import { type Board, wellOf } from "../engine/board.ts";
import { type Move, PIECE_LENGTH, type Piece } from "../engine/piece.ts";
import { createRandom } from "../engine/random.ts";
import { reachableMoves } from "../engine/reach.ts";
import { meetsGoal, type PuzzleGoal } from "../engine/rules.ts";
import { dangerHeight } from "../engine/well.ts";
import { weightedEvaluator } from "./evaluate.ts";
import type { Observation } from "./observation.ts";
import { LOSS, searchMoves } from "./search.ts";
import { BOTH_PIECES, THIS_PIECE } from "./skills.ts";
import { LIMITS, solve } from "./solve.ts";
import { type Trace, traceMove } from "./trace.ts";
import { type WaitingChain, waitingChainIn } from "./waiting.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

type Fault =
  | { readonly kind: "lost" | "leftNoRoom" | "missedWin" | "leftSolution" | "missedChain" | "neared" }
  | { readonly kind: "spoiledChain"; readonly waiting: WaitingChain };

export type Verdict = Fault & { readonly better: Trace };

/** The fewest steps of a missed chain, and of a spoiled one, that a review reports. */
const MIN_MISSED = 2;
const MIN_SPOILED = 3;

/** The longest chain that one jewel, the next piece, or another like this one would set off. */
function longestLeft(observation: Observation, board: Board): number {
  const later = { ...observation, board };
  const pieces = observation.next === null ? [observation.piece] : [observation.piece, observation.next];
  const moves = pieces.flatMap((piece) =>
    reachableMoves(wellOf(observation, board), piece, observation.entryRow),
  );
  return Math.max(
    waitingChainIn(observation, board).steps,
    ...moves.map((move) => traceMove(later, move).steps),
  );
}

/** A move that was played, and what was known at the time. */
export interface Decision {
  readonly observation: Observation;
  readonly played: Trace;
  /** True if the player had time to make this move. */
  readonly couldReach: (move: Move) => boolean;
}

/** The moves that do not lose and leave room for the next piece, best first. */
function safeMoves(observation: Observation): Trace[] {
  const isNearRim = observation.board.length + 2 * PIECE_LENGTH >= observation.height;
  const ranked = searchMoves(
    observation,
    weightedEvaluator(observation, WEIGHTS.survive),
    isNearRim ? BOTH_PIECES : THIS_PIECE,
    createRandom(0),
  );
  return ranked.filter(({ value }) => value > LOSS).map((move) => traceMove(observation, move));
}

/** Finds a winning move that the player missed. */
export function judgeWin(
  { observation, couldReach }: Decision,
  wins: (move: Trace) => boolean,
): Verdict | null {
  const moves = reachableMoves(
    wellOf(observation, observation.board),
    observation.piece,
    observation.entryRow,
  );
  const better = moves
    .map((move) => traceMove(observation, move))
    .find((move) => wins(move) && couldReach(move));
  return better ? { kind: "missedWin", better } : null;
}

/** These limits are enough for four pieces. A larger puzzle gets no verdict until fewer are left. */
const QUICK_SEARCH = { ...LIMITS, solutions: 1, moves: 300_000 };

/** In a puzzle every piece is in sight, so the fault is the move after which there is no solution. */
export function judgePuzzle(
  { observation, played }: Decision,
  goal: PuzzleGoal,
  pieces: readonly Piece[],
): Verdict | null {
  if (played.highest <= observation.height && meetsGoal(goal, played.steps, played.highest)) return null;
  const after = solve({ ...observation, board: played.after, pieces: pieces.slice(1), goal }, QUICK_SEARCH);
  const [solution = []] =
    after.limit === null ? solve({ ...observation, pieces, goal }, QUICK_SEARCH).solutions : [];
  const [move] = solution;
  return move
    ? { kind: solution.length === 1 ? "missedWin" : "leftSolution", better: traceMove(observation, move) }
    : null;
}

/** Finds a move that would have left the well this many rows lower. */
export function judgeHeight({ observation, played, couldReach }: Decision, rows: number): Verdict | null {
  if (played.highest < dangerHeight(observation)) return null;
  const better = safeMoves(observation).find(
    (move) => move.highest <= played.highest - rows && couldReach(move),
  );
  return better ? { kind: "neared", better } : null;
}

/** Judges one move. Returns null if it has no fault worth showing. */
export function judge(decision: Decision): Verdict | null {
  const { observation, played, couldReach } = decision;
  const safe = safeMoves(observation);
  const find = (isBetter: (move: Trace) => boolean, among = safe) =>
    among.find((move) => isBetter(move) && couldReach(move));

  if (!safe.some(({ piece, column }) => piece === played.piece && column === played.column)) {
    const better = find(() => true);
    return better ? { kind: played.highest > observation.height ? "lost" : "leftNoRoom", better } : null;
  }

  // A chain that is only put off, or that is set off a step short, is no fault.
  const isGone = (steps: number) =>
    played.steps < steps - 1 && longestLeft(observation, played.after) < steps;
  const longest = find(
    ({ steps }) => steps >= MIN_MISSED,
    safe.toSorted((one, other) => other.steps - one.steps),
  );
  if (longest && isGone(longest.steps)) return { kind: "missedChain", better: longest };

  const { steps } = waitingChainIn(observation, observation.board);
  const keeper =
    steps >= MIN_SPOILED &&
    // A move that sets off half of the chain has used the chain, and has not spoiled it.
    2 * played.steps < steps &&
    isGone(steps) &&
    find(({ after }) => waitingChainIn(observation, after).steps >= steps);
  if (keeper)
    return { kind: "spoiledChain", better: keeper, waiting: waitingChainIn(observation, keeper.after) };

  // A high stack may be the price of a chain.
  const hasChain =
    played.steps >= MIN_MISSED || waitingChainIn(observation, played.after).steps >= MIN_SPOILED;
  return hasChain ? null : judgeHeight(decision, PIECE_LENGTH);
}
