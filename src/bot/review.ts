import { copyGame, type Game } from "../engine/game.ts";
import { itemAt } from "../engine/lists.ts";
import type { Move } from "../engine/piece.ts";
import type { Position } from "../engine/resolve.ts";
import { hasFixedPieces, isPuzzleGoal, type WellIndex } from "../engine/rules.ts";
import { gameAt } from "../engine/state.ts";
import type { Replay } from "../formats/replay.ts";
import { playNextTick, startPlayback } from "../formats/tape.ts";
import { seatsInWell, seatWithTurn } from "../modes/seats.ts";
import { costliestHabit, missedPositions } from "./habits.ts";
import { type Decision, judge, judgeHeight, judgePuzzle, judgeWin, type Verdict } from "./judge.ts";
import { type Observation, observe } from "./observation.ts";
import { QUICK_PACE } from "./skills.ts";
import { canReach } from "./steering.ts";
import { type Trace, traceMove, winsGame } from "./trace.ts";
import { waitingChainIn } from "./waiting.ts";

export type TurningPoint = Verdict & {
  /** How many pieces had locked before this move. */
  readonly index: number;
  readonly round: number;
  /** The tick of the recording on which the piece entered. */
  readonly enteredAt: number;
  readonly observation: Observation;
  readonly played: Trace;
};

interface ReviewedMove {
  /** The highest stack after the move, crush rows included, and the number of crush rows. */
  readonly highest: number;
  readonly floor: number;
  readonly round: number;
  /** The steps of the chain that the move set off, and of the chain that it left waiting. */
  readonly steps: number;
  readonly waiting: number;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  /** The most important faults, in the order of the game. */
  readonly points: readonly TurningPoint[];
  /** `habit` and `missed` come from every fault, and not only from those that are shown. */
  readonly habit: ReturnType<typeof costliestHabit>;
  readonly missed: readonly Position[];
}

const MAX_POINTS = 5;
/** The cost of a loss, in steps of a missed chain. It is capped because every endless game ends in one. */
const COST_OF_LOSING = 5;

/** Two points of one kind that are fewer than this many pieces apart count as one mistake. */
const MIN_APART = 3;

/** How many pieces back the review looks for the move that began a loss. */
const LAST_PIECES = 8;

type NumberedDecision = Decision & Pick<TurningPoint, "index" | "round" | "enteredAt">;

function pointsAt(
  { index, round, enteredAt, observation, played }: NumberedDecision,
  verdict: Verdict | null,
): TurningPoint[] {
  return verdict ? [{ ...verdict, index, round, enteredAt, observation, played }] : [];
}

function verdictOn(decision: Decision, game: Game): Verdict | null {
  const { rules, goal, mark, pieces } = game;
  const wins = (move: Trace) => winsGame(game, move);
  // The move that won needs no advice.
  if (wins(decision.played)) return null;
  if (isPuzzleGoal(goal) && hasFixedPieces(rules))
    return judgePuzzle(decision, goal, rules.pieces.slice(pieces));
  return (mark === null ? null : judgeWin(decision, wins)) ?? judge(decision);
}

/** Judges the moves that a person made in one well. It yields its progress after each piece, from 0 to 1. */
export function* reviewGame(recording: Replay, wellIndex: WellIndex): Generator<number, Review> {
  const sharing = seatsInWell(recording, wellIndex);
  const moves: ReviewedMove[] = [];
  const points: TurningPoint[] = [];
  const playback = startPlayback(recording);
  const live = gameAt(playback, wellIndex);
  let round = 1;
  let latest: NumberedDecision[] = [];
  let [atEntry, enteredAt] = [live, 0];
  while (playback.ticks < recording.ticks) {
    for (const event of itemAt(playNextTick(playback, recording), wellIndex)) {
      if (event.kind === "enter") [atEntry, enteredAt] = [copyGame(live), playback.ticks];
      if (event.kind === "over" && event.ending === "toppedOut") points.push(...startOfLoss(latest, points));
      if (event.kind === "round") [latest, round] = [[], round + 1];
      const game = atEntry;
      const observation = event.kind === "lock" && observe(game);
      if (!observation) continue;

      const played = traceMove(observation, event.move);
      const couldReach = (move: Move) => canReach(game, move, QUICK_PACE, QUICK_PACE.think);
      const decision = { index: game.pieces, round, enteredAt, observation, played, couldReach };
      const isBotsMove = recording.seats[seatWithTurn(sharing, game.pieces)]?.kind === "computer";
      // In a match the floor may have moved under the piece, and then this is not the well that it landed in.
      if (!isBotsMove && game.well.floor === live.well.floor) {
        latest = [...latest, decision].slice(-LAST_PIECES);
        points.push(...pointsAt(decision, verdictOn(decision, game)));
      }
      moves.push({
        highest: live.well.floor + played.highest,
        floor: live.well.floor,
        round,
        steps: played.steps,
        waiting: waitingChainIn(observation, played.after).steps,
      });
      yield playback.ticks / recording.ticks;
    }
  }
  const habit = costliestHabit(points, (point) => Math.min(weightOf(point), COST_OF_LOSING));
  return { moves, points: mostImportant(points), habit, missed: missedPositions(points) };
}

/** If no single move lost the game, finds the last move that could have left the well lower. */
function startOfLoss(latest: readonly NumberedDecision[], points: readonly TurningPoint[]): TurningPoint[] {
  const reported = points.filter(({ index }) => latest.some((decision) => decision.index === index));
  if (reported.some(({ kind }) => kind === "lost" || kind === "leftNoRoom" || kind === "neared")) return [];
  const unreported = latest.filter((decision) => !reported.some(({ index }) => index === decision.index));
  return unreported.flatMap((decision) => pointsAt(decision, judgeHeight(decision, 1))).slice(-1);
}

/** How much a turning point matters, measured in steps of a missed chain. */
function weightOf(point: TurningPoint): number {
  switch (point.kind) {
    case "missedChain":
      return point.better.steps;
    case "spoiledChain":
      return point.waiting.steps - 1.5;
    case "neared":
      return 3.5;
    default:
      return Number.MAX_VALUE;
  }
}

function mostImportant(points: readonly TurningPoint[]): TurningPoint[] {
  const chosen: TurningPoint[] = [];
  for (const point of points.toSorted((one, other) => weightOf(other) - weightOf(one))) {
    const isRepeat = chosen.some(
      ({ kind, index }) => kind === point.kind && Math.abs(index - point.index) < MIN_APART,
    );
    if (!isRepeat && chosen.length < MAX_POINTS) chosen.push(point);
  }
  return chosen.sort((one, other) => one.index - other.index);
}
