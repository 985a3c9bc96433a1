import { batch, signal } from "@preact/signals";
import { wellsOf } from "../../engine/pair.ts";
import { endingOf } from "../../engine/state.ts";
import type { Playback, Recording } from "../../formats/tape.ts";
import { playUntil } from "../../formats/tape.ts";
import type { Setup } from "../../modes/setup.ts";
import type { RunnerEvent } from "../../runner/events.ts";
import type { Runner } from "../../runner/runner.ts";
import { confirmedState, createRunner, currentTick, seekRunner, stepRunner } from "../../runner/runner.ts";
import type { Seat } from "../../runner/seat.ts";
import type { Emitter } from "../browser/emitter.ts";
import { createEmitter } from "../browser/emitter.ts";
import { ANIMATION_MEMORY, isFinished, settleAnimation } from "../render/animation.ts";
import { createClock } from "./clock.ts";
import type { GameContext, WellView } from "./well-view.ts";
import { animateWell, createWellView, gameOf, refreshHud, resetWell } from "./well-view.ts";

/** One runner on the page, whether it is played or only watched. */
export interface GameView extends GameContext {
  readonly wells: readonly [WellView, ...WellView[]];
  /** For saving, ranking and results. */
  readonly confirmed: Emitter<RunnerEvent>;
}

export function createGameView(setup: Setup, seed: number, seats: readonly Seat[]): GameView {
  return viewOfRunner(setup, createRunner(setup.rules, seed, seats));
}

/** `shown` are the wells that are drawn from this runner. */
export function viewOfRunner(setup: Setup, runner: Runner, shown = wellsOf(setup.rules)): GameView {
  const context: GameContext = {
    setup,
    runner,
    clock: createClock(),
    frames: createEmitter(),
    status: signal("running"),
    speed: signal(1),
    ending: signal(null),
  };
  const [first = 0, ...others] = shown;
  return {
    ...context,
    wells: [createWellView(context, first), ...others.map((index) => createWellView(context, index))],
    confirmed: createEmitter(),
  };
}

/** Plays one tick, and hands out its events. The animation runs on after the game has ended. */
export function stepView(view: GameView): void {
  const { runner } = view;
  const before = currentTick(runner);
  const { predicted, confirmed } = stepRunner(runner);
  view.ending.value = endingOf(confirmedState(runner));
  if (currentTick(runner) !== before || predicted.length > 0 || view.ending.peek() !== null) {
    for (const well of view.wells) for (const cue of animateWell(well, predicted)) well.cues.emit(cue);
  }
  for (const event of confirmed) view.confirmed.emit(event);
}

/** True once the game has ended and its last animation is over. */
export function isAtRest({ ending, wells }: GameView): boolean {
  return ending.peek() !== null && isFinished(wells[0].animation);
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
  const event = seekRunner(runner, recording, from, to, (events) => {
    for (const well of wells) animateWell(well, events);
  });
  batch(() => {
    view.ending.value = endingOf(runner.state);
    holdStill(view);
  });
  view.confirmed.emit(event);
}

export function pause({ status, ending }: GameContext): void {
  if (ending.peek() === null) status.value = "paused";
}

export function resume({ status }: GameContext): void {
  status.value = "running";
}
