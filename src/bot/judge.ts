// The verdict on one move. It rests on the sight alone, and every chain in it has been played.
import { type Board, wellOf } from "../engine/board.ts";
import type { Jewel } from "../engine/jewel.ts";
import { type Move, PIECE_LENGTH, type Piece } from "../engine/piece.ts";
import { createRandom } from "../engine/random.ts";
import { reachableMoves } from "../engine/reach.ts";
import { type Goal, meetsGoal } from "../engine/rules.ts";
import { dangerHeight } from "../engine/well.ts";
import { createProbe, probePotential } from "./potential.ts";
import { LOSS, searchMoves } from "./search.ts";
import type { Sight } from "./sight.ts";
import { BOTH_PIECES, THIS_PIECE } from "./skills.ts";
import { LIMITS, solve } from "./solve.ts";
import { type Trace, traceMove } from "./trace.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

/** A chain that is waiting for one more jewel. */
export interface Waiting {
  readonly steps: number;
  readonly colour: Jewel;
  readonly column: number;
}

type Fault =
  | { readonly kind: "lost" | "leftNoRoom" | "missedWin" | "leftSolution" | "missedChain" | "neared" }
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

/** A move that was played, and what was known at the time. */
export interface Turn {
  readonly sight: Sight;
  readonly played: Trace;
  /** Which moves there was time for. */
  readonly couldReach: (move: Move) => boolean;
}

/** Those that leave room for the next piece too, best first. */
function safeMoves(sight: Sight): Trace[] {
  const isNearRim = sight.board.length + 2 * PIECE_LENGTH >= sight.height;
  const ranked = searchMoves(sight, WEIGHTS.survive, isNearRim ? BOTH_PIECES : THIS_PIECE, createRandom(0));
  return ranked.filter(({ value }) => value > LOSS).map((move) => traceMove(sight, move));
}

/** For a game that one move can win. */
export function judgeWin({ sight, couldReach }: Turn, wins: (move: Trace) => boolean): Verdict | null {
  const moves = reachableMoves(wellOf(sight, sight.board), sight.piece, sight.entryRow);
  const better = moves.map((move) => traceMove(sight, move)).find((move) => wins(move) && couldReach(move));
  return better ? { kind: "missedWin", better } : null;
}

/** Enough for four pieces. A larger puzzle gets no verdict until fewer are left. */
const QUICK_SEARCH = { ...LIMITS, solutions: 1, moves: 300_000 };

/** In a puzzle every piece is in sight, so the fault is the move after which there is no solution. */
export function judgePuzzle({ sight, played }: Turn, goal: Goal, pieces: readonly Piece[]): Verdict | null {
  if (played.highest <= sight.height && meetsGoal(goal, played.steps, played.highest)) return null;
  const after = solve({ ...sight, board: played.after, pieces: pieces.slice(1), goal }, QUICK_SEARCH);
  const [solution = []] =
    after.limit === null ? solve({ ...sight, pieces, goal }, QUICK_SEARCH).solutions : [];
  const [move] = solution;
  return move
    ? { kind: solution.length === 1 ? "missedWin" : "leftSolution", better: traceMove(sight, move) }
    : null;
}

/** Finds a move that would have left the well this many rows lower. */
export function judgeHeight({ sight, played, couldReach }: Turn, rows: number): Verdict | null {
  if (played.highest < dangerHeight(sight)) return null;
  const better = safeMoves(sight).find((move) => move.highest <= played.highest - rows && couldReach(move));
  return better ? { kind: "neared", better } : null;
}

/** Null where there is nothing to say. */
export function judge(turn: Turn): Verdict | null {
  const { sight, played, couldReach } = turn;
  const safe = safeMoves(sight);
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

  // A high stack may be the price of a chain.
  const hasChain = played.steps >= LEAST_MISSED || waitingIn(sight, played.after).steps >= LEAST_SPOILED;
  return hasChain ? null : judgeHeight(turn, PIECE_LENGTH);
}
