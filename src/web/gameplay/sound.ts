// Joins the sound to the scene on show and to its game. This file is the start of the sound's chunk.

import { computed, effect } from "@preact/signals";
import { itemAt } from "../../engine/lists.ts";
import type { WellIndex } from "../../engine/rules.ts";
import { isStill } from "../../engine/tick.ts";
import { dangerHeight, topOf, type Well } from "../../engine/well.ts";
import { isParty } from "../../modes/seats.ts";
import type { Setup } from "../../modes/setup.ts";
import { playNotes } from "../audio/mixer.ts";
import { landChain, restMusic } from "../audio/music.ts";
import { createNoteQueue, schedule, takeNotes } from "../audio/note-queue.ts";
import type { Note } from "../audio/notes.ts";
import type { Score, Song } from "../audio/song.ts";
import {
  changeSong,
  holdMusic,
  holdSound,
  isSoundOff,
  music,
  openBus,
  watchSpeaker,
} from "../audio/speaker.ts";
import { type Dispose, disposeAll } from "../browser/events.ts";
import type { Cue } from "../render/cues.ts";
import { progress } from "../render/easing.ts";
import { chunksByScene, currentScene } from "../scenes/scenes.ts";
import { soundOf } from "./cue-sounds.ts";
import type { GameView } from "./game-view.ts";
import { gameOf } from "./well-view.ts";

/** The fastest speed with sound effects. Any faster, and they would run together. */
const MAX_SPEED = 2;

const SONGS = chunksByScene(import.meta.glob<Song>("../scenes/*/song.ts", { import: "song" }));

export const songFailed = computed(() => SONGS.get(currentScene.value)?.hasFailed.value === true);

/** Opens the speakers, and plays each scene's song as it comes to be on show. */
export function startSound(): void {
  watchSpeaker();
  effect(() => {
    const chunk = isSoundOff.value ? undefined : SONGS.get(currentScene.value);
    chunk?.load();
    if (chunk?.content.value) changeSong(chunk.content.value);
  });
}

/** 0 until a stack is half of the way to danger, and 1 when it is there. */
function dangerOf(well: Well): number {
  const half = dangerHeight(well) / 2;
  return progress(topOf(well) - half, half);
}

/** Plays a game's sounds, and has the music follow it. */
export function soundGame(view: GameView): Dispose {
  const { wells, own, setup, speed, status, ending } = view;
  const queue = createNoteQueue();
  const busNow = (name: "music" | "effects") => (speed.peek() <= MAX_SPEED ? openBus(name) : null);
  /** The music follows the first person who is still in the game. */
  const followed = () =>
    wells.find((one) => isPerson(setup, one.index) && one.hud.place.peek() === null) ?? own;

  function soundCue(cue: Cue, well: WellIndex): void {
    const bus = busNow("effects");
    const { score } = music;
    if (bus === null || score === null) return;
    const notes =
      well === own.index ? soundOf(cue, setup.rules, score) : soundOfRival(cue, view, well, score);
    schedule(queue, notes, bus.context.currentTime);
  }

  function cueMusic(cue: Cue, well: WellIndex): void {
    const bus = busNow("music");
    if (bus === null) return;
    if (cue.kind === "over" && well === own.index) restMusic(music, bus);
    if (cue.kind === "step" && well === followed().index) music.chain = cue.step;
    if (cue.kind === "chainEnd" && well === followed().index) landChain(music, bus);
  }

  function onFrame(): void {
    const game = gameOf(followed());
    music.danger = ending.peek() === null ? dangerOf(game.well) : null;
    // An undo or a seek can leave a chain with no end.
    if (isStill(game) || music.danger === null) music.chain = 0;
    const bus = busNow("effects");
    if (bus === null || status.peek() !== "running") return;
    // The results are slow to open, and the last chords must not wait for the frame after.
    playNotes(bus, takeNotes(queue, bus.context.currentTime, game.phase.kind === "over"), 0);
  }

  music.restsUntil = 0;
  return disposeAll(
    ...wells.map(({ cues, index }) =>
      cues.on((cue) => {
        soundCue(cue, index);
        cueMusic(cue, index);
      }),
    ),
    view.frames.on(onFrame),
    effect(() => {
      if (status.value === "paused") return holdSound();
      return status.value === "stopped" && ending.value === null ? holdMusic() : undefined;
    }),
    () => {
      music.danger = null;
      music.chain = 0;
    },
  );
}

const isPerson = ({ seats }: Setup, well: WellIndex) => seats[well]?.kind === "person";

/** What all the wells do together is heard once. Of a computer's well, only what may come a person's way is heard, and softly. */
function soundOfRival(cue: Cue, { setup, wells }: GameView, well: WellIndex, score: Score): Note[] {
  const isHere = isPerson(setup, well);
  const isAttacker = !isParty(setup) || isPerson(setup, itemAt(wells, well).hud.target.peek());
  const isHeard = isHere
    ? !["countdown", "level", "over"].includes(cue.kind)
    : isAttacker && ["step", "attack", "floor"].includes(cue.kind);
  const share = isHere ? 0.8 : 0.4;
  return isHeard
    ? soundOf(cue, setup.rules, score).map((note) => ({ ...note, loudness: share * note.loudness }))
    : [];
}
