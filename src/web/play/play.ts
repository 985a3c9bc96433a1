import { type Signal, signal } from "@preact/signals";
import type { Trace } from "../../bot/trace.ts";
import type { Ending, Game } from "../../engine/game.ts";
import { MAX_SEED } from "../../engine/random.ts";
import {
  type Playback,
  playOn,
  type Recorder,
  type Recording,
  readTick,
  record,
  recorderAt,
  startPlayback,
} from "../../engine/tape.ts";
import { tick } from "../../engine/tick.ts";
import { type Replay, resultOf } from "../../replay/replay.ts";
import { type Controls, createControls, pieceLocked, releaseAll, takeInputs } from "../input/controls.ts";
import type { Undo } from "../listen.ts";
import { dailySeed } from "../records/daily.ts";
import type { Summary } from "../records/summary.ts";
import { createScene, followTick, SCENE_MEMORY, type Scene } from "../render/scene.ts";
import { type Clock, createClock, stopClock } from "./clock.ts";
import { type Cue, createLookout, cuesOf, type Lookout } from "./cues.ts";
import { type Readout, readoutOf, sameReadout } from "./readout.ts";
import type { Setup } from "./setup.ts";

/** Which game of the history it is. */
interface Entry {
  id: string;
  readonly startedAt: number;
}

/** One game on the page, with the hands, the clock and the picture that belong to it. */
export interface Play {
  readonly setup: Setup;
  readonly entry: Entry;
  readonly game: Game;
  readonly recorder: Recorder;
  /** After an undo: the game as far as it had gone, its number of pieces, and the number that it went back to. */
  readonly undone: { readonly recording: Recording; readonly pieces: number; readonly from: number } | null;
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
  readonly hint: Signal<Trace | null>;
  /** The record that it is played against. */
  readonly best: Signal<Summary | null>;
  /** Its place among the player's records, from when it ends. Null if it sets none. */
  readonly standing: Signal<{ readonly place: number; readonly of: number } | null>;
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((bits) => bits.toString(36)).join("-");
}

export function createPlay(setup: Setup): Play {
  const now = Date.now();
  const seed =
    setup.seed ?? (setup.mode === "daily" ? dailySeed(now) : Math.floor(Math.random() * (MAX_SEED + 1)));
  return playAtEnd(
    setup,
    { rules: setup.rules, seed, inputs: [], ticks: 0 },
    { id: newId(), startedAt: now },
  );
}

/** One that goes on from this state, with a picture that remembers nothing. */
export function playAt(setup: Setup, game: Game, recorder: Recorder, entry: Entry): Play {
  const controls = createControls();
  const scene = createScene(game);
  return {
    setup,
    entry,
    game,
    recorder,
    undone: null,
    controls,
    clock: createClock(),
    scene,
    lookout: createLookout(null),
    followers: new Set(),
    frames: signal(0),
    paused: signal(false),
    lostPad: signal(false),
    ending: signal(game.phase.kind === "over" ? game.phase.ending : null),
    readout: signal(readoutOf(game, scene, controls)),
    shownScore: signal(scene.shownScore),
    hint: signal(null),
    best: signal(null),
    standing: signal(null),
  };
}

/** Plays a recording from a place up to a tick, so that the picture there is that of straight play. */
export function playUpTo(
  setup: Setup,
  recording: Recording,
  playback: Playback,
  ticks: number,
  entry: Entry,
): Play {
  playOn(playback, recording, (place) => place.ticks >= ticks - SCENE_MEMORY);
  const play = playAt(setup, playback.game, recorderAt(recording, playback), entry);
  while (playback.ticks < ticks) playTick(play, readTick(playback, recording));
  return play;
}

export function playAtEnd(setup: Setup, recording: Recording, entry: Entry): Play {
  return playUpTo(setup, recording, startPlayback(recording), recording.ticks, entry);
}

/** The inputs are the player's, unless others are given. */
export function playTick(
  play: Play,
  inputs = takeInputs(play.controls, play.game.phase.kind === "falling"),
): void {
  const { game, controls, scene, readout } = play;
  if (game.phase.kind !== "over") record(play.recorder, inputs);
  const cues = cuesOf(play.lookout, game, tick(game, inputs));
  followTick(scene, game, cues);
  if (game.phase.kind === "over") {
    releaseAll(controls);
    play.ending.value = game.phase.ending;
  }
  for (const cue of cues) {
    if (cue.kind === "lock") {
      pieceLocked(controls);
      play.hint.value = null;
    }
    tell(play, cue);
  }
  play.shownScore.value = scene.shownScore;
  const latest = readoutOf(game, scene, controls);
  if (!sameReadout(latest, readout.peek())) readout.value = latest;
}

export function tell({ followers }: Play, cue: Cue): void {
  for (const follow of followers) follow(cue);
}

export function followCues({ followers }: Play, follow: (cue: Cue) => void): Undo {
  followers.add(follow);
  return () => followers.delete(follow);
}

export function replayOfPlay({
  setup: { mode, title },
  recorder: { rules, seed, inputs, ticks },
  game,
}: Play): Replay {
  return { mode, title, rules, seed, inputs, ticks, result: resultOf(game) };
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
