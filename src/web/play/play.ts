import { type Signal, signal } from "@preact/signals";
import { createGame, type Ending, type Game } from "../../engine/game.ts";
import { MAX_SEED } from "../../engine/random.ts";
import { tick } from "../../engine/tick.ts";
import { type Controls, createControls, pieceLocked, releaseAll, takeInputs } from "../input/controls.ts";
import { createScene, followTick, type Scene } from "../render/scene.ts";
import { bestScore, offerScore } from "../storage/best-scores.ts";
import { type Clock, createClock, stopClock } from "./clock.ts";
import { type Readout, readoutOf, sameReadout } from "./readout.ts";
import type { Setup } from "./setup.ts";

/** One game on the page, with the hands, the clock and the picture that belong to it. */
export interface Play {
  readonly setup: Setup;
  readonly game: Game;
  readonly controls: Controls;
  readonly clock: Clock;
  readonly scene: Scene;
  /** Counts frames, so that whatever draws the game can follow it. */
  readonly frames: Signal<number>;
  readonly paused: Signal<boolean>;
  readonly ending: Signal<Ending | null>;
  readonly readout: Signal<Readout>;
  /** Null where the game sets no record. */
  readonly best: Signal<{ readonly score: number; readonly isNew: boolean } | null>;
}

export function createPlay(setup: Setup): Play {
  const game = createGame(setup.rules, setup.seed ?? Math.floor(Math.random() * (MAX_SEED + 1)));
  const controls = createControls();
  const scene = createScene(game);
  const score = bestScore(setup);
  return {
    setup,
    game,
    controls,
    clock: createClock(),
    scene,
    frames: signal(0),
    paused: signal(false),
    ending: signal(null),
    readout: signal(readoutOf(game, scene, controls)),
    best: signal(score === null ? null : { score, isNew: false }),
  };
}

export function playTick(play: Play): void {
  const { game, controls, scene, readout } = play;
  const events = tick(game, takeInputs(controls, game.phase.kind === "falling"));
  followTick(scene, game, events);
  for (const event of events) {
    if (event.kind === "lock") pieceLocked(controls);
    if (event.kind === "over") finish(play, event.ending);
  }
  const latest = readoutOf(game, scene, controls);
  if (!sameReadout(latest, readout.peek())) readout.value = latest;
}

function finish(play: Play, ending: Ending): void {
  const { score } = play.game;
  releaseAll(play.controls);
  if (offerScore(play.setup, score)) play.best.value = { score, isNew: true };
  play.ending.value = ending;
}

export function pause(play: Play): void {
  if (play.game.phase.kind === "over") return;
  // Keys that come up during the pause are never heard of.
  releaseAll(play.controls);
  stopClock(play.clock);
  play.paused.value = true;
}

export function resume(play: Play): void {
  play.paused.value = false;
}
