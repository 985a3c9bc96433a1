import { type Signal, signal } from "@preact/signals";
import { createGame, type Ending, type Game } from "../../engine/game.ts";
import { MAX_SEED } from "../../engine/random.ts";
import { tick } from "../../engine/tick.ts";
import { type Controls, createControls, pieceLocked, releaseAll, takeInputs } from "../input/controls.ts";
import type { Undo } from "../listen.ts";
import { createScene, followTick, type Scene } from "../render/scene.ts";
import { bestScore, offerScore } from "../storage/best-scores.ts";
import { type Clock, createClock, stopClock } from "./clock.ts";
import { type Cue, createLookout, cuesOf, type Lookout } from "./cues.ts";
import { type Readout, readoutOf, sameReadout } from "./readout.ts";
import type { Setup } from "./setup.ts";

/** One game on the page, with the hands, the clock and the picture that belong to it. */
export interface Play {
  readonly setup: Setup;
  readonly game: Game;
  readonly controls: Controls;
  readonly clock: Clock;
  readonly scene: Scene;
  readonly lookout: Lookout;
  readonly followers: Set<(cue: Cue) => void>;
  /** Counts frames, so that whatever draws the game can follow it. */
  readonly frames: Signal<number>;
  readonly paused: Signal<boolean>;
  /** True through a pause that the loss of a pad began. */
  readonly lostPad: Signal<boolean>;
  readonly ending: Signal<Ending | null>;
  readonly readout: Signal<Readout>;
  /** The score as it counts up. It changes all through a chain, so it is kept out of the readout. */
  readonly shownScore: Signal<number>;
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
    lookout: createLookout(score),
    followers: new Set(),
    frames: signal(0),
    paused: signal(false),
    lostPad: signal(false),
    ending: signal(null),
    readout: signal(readoutOf(game, scene, controls)),
    shownScore: signal(scene.shownScore),
    best: signal(score === null ? null : { score, isNew: false }),
  };
}

export function playTick(play: Play): void {
  const { game, controls, scene, readout } = play;
  const events = tick(game, takeInputs(controls, game.phase.kind === "falling"));
  const cues = cuesOf(play.lookout, game, events);
  followTick(scene, game, cues);
  for (const cue of cues) {
    if (cue.kind === "lock") pieceLocked(controls);
    if (cue.kind === "over") finish(play, cue.ending);
    for (const follow of play.followers) follow(cue);
  }
  play.shownScore.value = scene.shownScore;
  const latest = readoutOf(game, scene, controls);
  if (!sameReadout(latest, readout.peek())) readout.value = latest;
}

export function followCues({ followers }: Play, follow: (cue: Cue) => void): Undo {
  followers.add(follow);
  return () => followers.delete(follow);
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
  play.lostPad.value = false;
}
