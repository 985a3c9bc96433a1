import { copyGame, type Game } from "../engine/game.ts";
import { playNextTick, type Recording, startPlayback } from "../engine/tape.ts";
import { judge, type Verdict, waitingIn } from "./judge.ts";
import { canReach, createPilot } from "./pilot.ts";
import { type Sight, sightOf } from "./sight.ts";
import { QUICK_HANDS } from "./skills.ts";
import { type Trace, traceMove } from "./trace.ts";

export type TurningPoint = Verdict & {
  /** How many pieces had locked before it. */
  readonly index: number;
  readonly sight: Sight;
  readonly played: Trace;
};

export interface Review {
  /** For each move: the highest stack that it left, the chain that it set off, and the one that it left waiting. */
  readonly course: readonly { readonly highest: number; readonly steps: number; readonly waiting: number }[];
  /** In the order of the game. */
  readonly points: readonly TurningPoint[];
}

const MOST_POINTS = 5;

/** In pieces. Closer than this, two points tell the same story. */
const LEAST_APART = 3;

/** Yields its progress after each piece, from 0 to 1. */
export function* reviewGame(recording: Recording): Generator<number, Review> {
  const course: Review["course"][number][] = [];
  const points: TurningPoint[] = [];
  const playback = startPlayback(recording);
  let atEntry: Game = playback.game;
  while (playback.ticks < recording.ticks) {
    for (const event of playNextTick(playback, recording)) {
      if (event.kind === "enter") atEntry = copyGame(playback.game);
      // The move that won needs no advice.
      if (event.kind === "over" && (event.ending === "cleared" || event.ending === "solved")) {
        if (points.at(-1)?.index === atEntry.pieces) points.pop();
      }
      const sight = event.kind === "lock" && sightOf(atEntry);
      if (!sight) continue;

      const played = traceMove(sight, event.move);
      const { ticksToWait } = createPilot(atEntry, QUICK_HANDS);
      const verdict = judge(sight, played, (move) => canReach(atEntry, move, QUICK_HANDS, ticksToWait));
      if (verdict) points.push({ ...verdict, index: atEntry.pieces, sight, played });
      course.push({
        highest: played.highest,
        steps: played.steps,
        waiting: waitingIn(sight, played.after).steps,
      });
      yield playback.ticks / recording.ticks;
    }
  }
  return { course, points: weightiest(points) };
}

/** About as many steps of a chain as it is worth. */
function weightOf(point: TurningPoint): number {
  switch (point.kind) {
    case "missedChain":
      return point.better.steps;
    case "spoiledChain":
      return point.waiting.steps - 1.5;
    case "neared":
      return 2.5;
    default:
      return Number.MAX_VALUE;
  }
}

function weightiest(points: readonly TurningPoint[]): TurningPoint[] {
  const chosen: TurningPoint[] = [];
  for (const point of points.toSorted((one, other) => weightOf(other) - weightOf(one))) {
    const isRetold = chosen.some(
      ({ kind, index }) => kind === point.kind && Math.abs(index - point.index) < LEAST_APART,
    );
    if (!isRetold && chosen.length < MOST_POINTS) chosen.push(point);
  }
  return chosen.sort((one, other) => one.index - other.index);
}
