import { batch, signal } from "@preact/signals";
import { itemAt } from "../../engine/lists.ts";
import { TICKS_PER_SECOND, type WellIndex } from "../../engine/rules.ts";
import { endingOf } from "../../engine/state.ts";
import { type Playback, playUntil, type Recording, startPlayback } from "../../formats/tape.ts";
import { ownWell } from "../../modes/seats.ts";
import type { Setup } from "../../modes/setup.ts";
import type { RunnerEvent } from "../../runner/events.ts";
import type { Runner, SourceFor } from "../../runner/runner.ts";
import { confirmedState, createRunner, currentTick, seekRunner, stepRunner } from "../../runner/runner.ts";
import { createEmitter, type Emitter } from "../browser/events.ts";
import { ANIMATION_MEMORY, isFinished, settleAnimation } from "../render/animation.ts";
import { createClock, type FrameTime, hasSlept } from "./clock.ts";
import type { GameContext, WellView } from "./well-view.ts";
import { animateWell, createWellView, gameOf, refreshHud, resetWell } from "./well-view.ts";

/** One runner on the page, whether it is played or only watched. */
export interface GameView extends GameContext {
  /** In the engine's order. */
  readonly wells: readonly WellView[];
  /** The page's viewpoint: the well whose result it shows. */
  readonly own: WellView;
  /** For saving, ranking and results. */
  readonly confirmed: Emitter<RunnerEvent>;
}

export function createGameView(setup: Setup, seed: number, sourceFor: SourceFor): GameView {
  return viewOfRunner(setup, createRunner(setup, seed, sourceFor));
}

/** `isShown` picks the wells that are drawn from this runner. */
export function viewOfRunner(setup: Setup, runner: Runner, isShown = (_: WellIndex) => true): GameView {
  const context: GameContext = {
    setup,
    runner,
    clock: createClock(),
    frames: createEmitter(),
    status: signal("running"),
    speed: signal(1),
    ending: signal(null),
  };
  const wells = [...runner.state.games.keys()].filter(isShown).map((index) => createWellView(context, index));
  const own = wells.find(({ index }) => index === ownWell(setup)) ?? itemAt(wells, 0);
  return { ...context, wells, own, confirmed: createEmitter() };
}

/** The wells as the page lists them: its own, and then the others in the engine's order. */
export function ownFirst({ wells, own }: GameView): WellView[] {
  return [own, ...wells.filter((well) => well !== own)];
}

/** Plays one tick, and hands out its events. The animation runs on after the game has ended. */
export function stepView(view: GameView): void {
  const { runner } = view;
  const before = currentTick(runner);
  const { predicted, confirmed } = stepRunner(runner);
  view.ending.value = endingOf(confirmedState(runner), view.own.index);
  if (currentTick(runner) !== before || predicted.length > 0 || view.ending.peek() !== null) {
    for (const well of view.wells) for (const cue of animateWell(well, predicted)) well.cues.emit(cue);
  }
  emitConfirmed(view, confirmed);
}

/** Every well gets a `finish` and a `seek`, and the page needs only its own. */
function emitConfirmed({ confirmed, own }: GameView, events: readonly RunnerEvent[]): void {
  for (const event of events)
    if (event.well === own.index || (event.kind !== "finish" && event.kind !== "seek")) confirmed.emit(event);
}

/** True once the game has ended and its last animation is over. */
export function isAtRest({ ending, wells }: GameView): boolean {
  return ending.peek() !== null && wells.every(({ animation }) => isFinished(animation));
}

/** Brings the HTML and the canvases up to date. */
export function present(view: GameView): void {
  batch(() => view.wells.forEach(refreshHud));
  view.frames.emit();
}

/** A still picture must not be caught with its score half counted, or its piece half grown. */
export function holdStill(view: GameView): void {
  for (const well of view.wells) settleAnimation(well.animation, gameOf(well));
  present(view);
}

/** Jumps to a place in a recording, and on to the tick `to`. The last ticks are animated, as in straight play. */
export function seekView(view: GameView, recording: Recording, from: Playback, to = from.ticks): void {
  const { runner, wells } = view;
  playUntil(from, recording, ({ ticks }) => ticks >= to - ANIMATION_MEMORY);
  seekRunner(runner, recording, from);
  wells.forEach(resetWell);
  const seeks = seekRunner(runner, recording, from, to, (events) => {
    for (const well of wells) animateWell(well, events);
  });
  batch(() => {
    view.ending.value = endingOf(runner.state, view.own.index);
    holdStill(view);
  });
  emitConfirmed(view, seeks);
}

/** Jumps to the end of a recording of this game, which then finishes as if it had been played there. */
export function skipToEnd(view: GameView, recording: Recording): void {
  seekView(view, recording, startPlayback(recording), recording.ticks);
  resume(view);
  const { ending, own } = view;
  const ended = ending.peek();
  if (ended !== null)
    view.confirmed.emit({
      kind: "finish",
      ending: ended,
      tick: recording.ticks,
      well: own.index,
      pieces: gameOf(own).pieces,
    });
}

export function pause({ status, ending }: GameContext): void {
  if (ending.peek() === null) status.value = "paused";
}

export function resume({ status }: GameContext): void {
  status.value = "running";
}

/** With no gravity a game would wait for ever, and outgrow the limit of its replay. */
const MAX_IDLE_TICKS = 600 * TICKS_PER_SECOND;

/** For the loop's `beforeFrame`: pauses after the machine has slept, and when nobody has played for a long time. */
export function pauseWhenAway(view: GameView): (now: FrameTime) => void {
  let resumedAt = 0;
  return (now) => {
    const { ticks, lastAt } = view.runner.recorder;
    if (view.clock.last === null) resumedAt = ticks;
    const isIdle =
      view.setup.rules.timings.lock === null && ticks - Math.max(lastAt, resumedAt) >= MAX_IDLE_TICKS;
    if (isIdle || hasSlept(view.clock, now)) pause(view);
  };
}
