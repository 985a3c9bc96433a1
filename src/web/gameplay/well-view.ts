import type { Signal } from "@preact/signals";
import type { Side } from "../../engine/crush.ts";
import type { Ending, Game } from "../../engine/game.ts";
import type { WellIndex } from "../../engine/rules.ts";
import { gameAt } from "../../engine/state.ts";
import type { Setup } from "../../modes/setup.ts";
import type { RunnerEvent } from "../../runner/events.ts";
import type { Runner } from "../../runner/runner.ts";
import { createEmitter, type Emitter } from "../browser/events.ts";
import { animateTick, createAnimation, type WellAnimation } from "../render/animation.ts";
import { type Cue, type CueTracker, createCueTracker, cuesOf } from "../render/cues.ts";
import type { Clock } from "./clock.ts";
import { createHud, type Hud, hudValuesOf, updateHud } from "./hud-values.ts";

/** What all the wells of one game on the page share. */
export interface GameContext {
  readonly setup: Setup;
  readonly runner: Runner;
  readonly clock: Clock;
  /** Fires once for each frame, after its ticks, and after a seek. */
  readonly frames: Emitter<void>;
  /** A stopped game stays in view. A paused one hides its jewels. */
  readonly status: Signal<"running" | "stopped" | "paused">;
  readonly speed: Signal<number>;
  /** Set only once the end is confirmed. */
  readonly ending: Signal<Ending | null>;
}

/** The presentation of one well. It follows the runner's predicted events, and never changes the game. */
export interface WellView {
  readonly context: GameContext;
  readonly index: WellIndex;
  readonly animation: WellAnimation;
  readonly tracker: CueTracker;
  readonly hud: Hud;
  /** For the sound and the screen reader. */
  readonly cues: Emitter<Cue>;
}

export function createWellView(context: GameContext, index: WellIndex): WellView {
  const { state } = context.runner;
  const animation = createAnimation(gameAt(state, index));
  const hud = createHud(hudValuesOf(state, index, animation));
  return { context, index, animation, tracker: createCueTracker(), hud, cues: createEmitter() };
}

/** Never keep what this returns: a rollback or a seek replaces it. */
export function gameOf({ context, index }: WellView): Game {
  return gameAt(context.runner.state, index);
}

export function sideOf({ context, index }: WellView): Side | null {
  return context.runner.state.match?.sides[index] ?? null;
}

/** Advances the animation by one tick. Returns the cues that this tick's events give for this well. */
export function animateWell(well: WellView, events: readonly RunnerEvent[]): Cue[] {
  const own = events.filter((event) => event.well === well.index);
  const cues = cuesOf(well.tracker, gameOf(well), own, sideOf(well));
  animateTick(well.animation, gameOf(well), cues);
  return cues;
}

/** Drops every animation in progress. */
export function resetWell(well: WellView): void {
  Object.assign(well.animation, createAnimation(gameOf(well)));
  Object.assign(well.tracker, createCueTracker());
}

export function refreshHud({ context, index, animation, hud }: WellView): void {
  updateHud(hud, hudValuesOf(context.runner.state, index, animation));
}
