import { rowsReady, type Side } from "../../engine/crush.ts";
import type { Game } from "../../engine/game.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { isStill } from "../../engine/tick.ts";
import { dangerHeight, highestStack, topOf } from "../../engine/well.ts";
import type { RunnerEvent } from "../../runner/events.ts";

const COUNT_FROM = 3;

/** The end of a time limit, in which each second is heard. */
export const LAST_TICKS = 10 * TICKS_PER_SECOND;

/** What the picture, the sound and the screen reader follow: the engine's events, and a few of the page's own. */
export type Cue =
  | RunnerEvent
  | { readonly kind: "countdown"; readonly count: number }
  | { readonly kind: "danger"; readonly isNear: boolean }
  // `record` is the moment of passing the best score, and `newBest` follows the end of such a game.
  | { readonly kind: "record" | "newBest" }
  // The meter has come to pay for one more row.
  | { readonly kind: "armed"; readonly rows: number }
  // The text is for a screen reader.
  | { readonly kind: "hint"; readonly text: string }
  | { readonly kind: "emptied" | "lastSecond" | "describe" };

/** What the page's own cues have said so far. */
export interface CueTracker {
  count: number;
  inDanger: boolean;
  rowsReady: number;
  /** The side on which the piece has already met a wall or a stack, or 0. */
  blockedOn: number;
  /** Null once it is beaten, and where there is none. */
  scoreToBeat: number | null;
}

export function createCueTracker(): CueTracker {
  return { count: 0, inDanger: false, rowsReady: 0, blockedOn: 0, scoreToBeat: null };
}

/** 3, 2, 1, and 0 once the game is on. */
function countdownOf({ phase, rules }: Game): number {
  const counting = phase.kind === "ready" && phase.ticksLeft > 0;
  return counting ? Math.ceil((COUNT_FROM * phase.ticksLeft) / rules.timings.countdown) : 0;
}

export function ticksLeft({ rules, ticks }: Game): number | null {
  return rules.timeLimit === null ? null : rules.timeLimit - ticks;
}

/** Call once for each tick, with its events. */
export function cuesOf(
  tracker: CueTracker,
  game: Game,
  events: readonly RunnerEvent[],
  side: Side | null = null,
): Cue[] {
  const cues: Cue[] = [];
  for (const event of events) {
    // A key held against a wall knocks on it once.
    if (event.kind === "blocked" && event.by === tracker.blockedOn) continue;
    if (event.kind === "blocked") tracker.blockedOn = event.by;
    if (event.kind === "slide" || event.kind === "enter") tracker.blockedOn = 0;
    cues.push(event);
    if (event.kind === "chainEnd" && highestStack(game.well) === 0) cues.push({ kind: "emptied" });
  }

  const count = countdownOf(game);
  if (count !== tracker.count) cues.push({ kind: "countdown", count });
  tracker.count = count;

  // The alarm is raised only in a still well, so that a piece that clears itself raises none.
  const isNear = (isStill(game) || tracker.inDanger) && topOf(game.well) >= dangerHeight(game.well);
  if (isNear !== tracker.inDanger) cues.push({ kind: "danger", isNear });
  tracker.inDanger = isNear;

  const rows = side ? rowsReady(side) : 0;
  if (rows > tracker.rowsReady) cues.push({ kind: "armed", rows });
  tracker.rowsReady = rows;

  const left = ticksLeft(game);
  if (
    game.phase.kind !== "over" &&
    left !== null &&
    left > 0 &&
    left <= LAST_TICKS &&
    left % TICKS_PER_SECOND === 0
  )
    cues.push({ kind: "lastSecond" });

  if (tracker.scoreToBeat && game.score > tracker.scoreToBeat) {
    tracker.scoreToBeat = null;
    if (game.phase.kind !== "over") cues.push({ kind: "record" });
  }
  return cues;
}
