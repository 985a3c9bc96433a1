import { copyGame, type Game } from "../engine/game.ts";
import { itemAt } from "../engine/lists.ts";
import type { Move } from "../engine/piece.ts";
import type { Position } from "../engine/resolve.ts";
import type { WellIndex } from "../engine/rules.ts";
import { hasFixedPieces, isPuzzleGoal } from "../engine/rules.ts";
import { gameAt } from "../engine/state.ts";
import type { Replay } from "../formats/replay.ts";
import { playNextTick, startPlayback } from "../formats/tape.ts";
import { seatsInWell, seatWithTurn } from "../modes/seats.ts";
import { costliestHabit, missedPositions } from "./habits.ts";
import { judge, judgeHeight, judgePuzzle, judgeWin, type Turn, type Verdict } from "./judge.ts";
import { type Observation, observe } from "./observation.ts";
import { QUICK_PACE } from "./skills.ts";
import { canReach } from "./steering.ts";
import { type Trace, traceMove, winsGame } from "./trace.ts";
import { waitingChainIn } from "./waiting.ts";

export type TurningPoint = Verdict & {
  /** How many pieces had locked before it. */
  readonly index: number;
  readonly round: number;
  /** A count of the recording's ticks. */
  readonly enteredAt: number;
  readonly observation: Observation;
  readonly played: Trace;
};

interface ReviewedMove {
  /** The highest stack that it left, with the crush rows under it, and those rows alone. */
  readonly highest: number;
  readonly floor: number;
  readonly round: number;
  /** The chain that it set off, and the one that it left waiting. */
  readonly steps: number;
  readonly waiting: number;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  /** In the order of the game. */
  readonly points: readonly TurningPoint[];
  /** These two come from every fault, and not only from those that are shown. */
  readonly habit: ReturnType<typeof costliestHabit>;
  readonly missed: readonly Position[];
}

const MAX_POINTS = 5;
/** In steps of a missed chain. Every endless game is lost in the end, so that alone is no great habit. */
const COST_OF_LOSING = 5;

/** In pieces. Two points of one kind that are closer than this are about the same mistake. */
const MIN_APART = 3;

/** In pieces: how far back it looks for what began a loss. */
const LAST_PIECES = 8;

type NumberedTurn = Turn & Pick<TurningPoint, "index" | "round" | "enteredAt">;

function pointsAt(
  { index, round, enteredAt, observation, played }: NumberedTurn,
  verdict: Verdict | null,
): TurningPoint[] {
  return verdict ? [{ ...verdict, index, round, enteredAt, observation, played }] : [];
}

function verdictOn(turn: Turn, game: Game): Verdict | null {
  const { rules, goal, mark, pieces } = game;
  const wins = (move: Trace) => winsGame(game, move);
  // The move that won needs no advice.
  if (wins(turn.played)) return null;
  if (isPuzzleGoal(goal) && hasFixedPieces(rules)) return judgePuzzle(turn, goal, rules.pieces.slice(pieces));
  return (mark === null ? null : judgeWin(turn, wins)) ?? judge(turn);
}

/** Judges the moves that a person made in one well. It yields its progress after each piece, from 0 to 1. */
export function* reviewGame(recording: Replay, wellIndex: WellIndex): Generator<number, Review> {
  const sharing = seatsInWell(recording, wellIndex);
  const moves: ReviewedMove[] = [];
  const points: TurningPoint[] = [];
  const playback = startPlayback(recording);
  const live = gameAt(playback, wellIndex);
  let round = 1;
  let latest: NumberedTurn[] = [];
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
      const turn = { index: game.pieces, round, enteredAt, observation, played, couldReach };
      const isBotsMove = recording.seats[seatWithTurn(sharing, game.pieces)]?.kind === "computer";
      // In a match the floor may have moved under the piece, and then this is not the well that it landed in.
      if (!isBotsMove && game.well.floor === live.well.floor) {
        latest = [...latest, turn].slice(-LAST_PIECES);
        points.push(...pointsAt(turn, verdictOn(turn, game)));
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

/** Where no one move lost the game, the last that could have left the well lower. */
function startOfLoss(latest: readonly NumberedTurn[], points: readonly TurningPoint[]): TurningPoint[] {
  const reported = points.filter(({ index }) => latest.some((turn) => turn.index === index));
  if (reported.some(({ kind }) => kind === "lost" || kind === "leftNoRoom" || kind === "neared")) return [];
  const unreported = latest.filter((turn) => !reported.some(({ index }) => index === turn.index));
  return unreported.flatMap((turn) => pointsAt(turn, judgeHeight(turn, 1))).slice(-1);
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
