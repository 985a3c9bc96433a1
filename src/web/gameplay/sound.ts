import { effect } from "@preact/signals";
import { itemAt } from "../../engine/lists.ts";
import type { WellIndex } from "../../engine/rules.ts";
import { isParty } from "../../modes/seats.ts";
import type { Setup } from "../../modes/setup.ts";
import { playNote } from "../audio/mixer.ts";
import { createMusic, playMusic } from "../audio/music.ts";
import { schedule, takeNotes } from "../audio/note-queue.ts";
import type { Note } from "../audio/notes.ts";
import { soundOf } from "../audio/sounds.ts";
import { holdSound, openMixer } from "../audio/speaker.ts";
import type { Dispose } from "../browser/events.ts";
import { disposeAll } from "../browser/events.ts";
import type { Cue } from "../render/cues.ts";
import type { GameView } from "./game-view.ts";
import { gameOf } from "./well-view.ts";

/** The fastest speed with sound. Any faster, and the sounds would run together. */
const FASTEST_WITH_SOUND = 2;

/** Plays a game's sounds and music. */
export function soundGame(view: GameView): Dispose {
  const { wells, own, setup, speed, status } = view;
  const music = createMusic();
  const mixerNow = () => (speed.peek() <= FASTEST_WITH_SOUND ? openMixer() : null);

  function soundCue(cue: Cue, well: WellIndex): void {
    const mixer = mixerNow();
    if (mixer === null) return;
    const notes = well === own.index ? soundOf(cue, setup.rules) : soundOfRival(cue, view, well);
    schedule(music.queue, "effects", notes, mixer.context.currentTime);
  }

  function playDueNotes(): void {
    const mixer = mixerNow();
    if (mixer === null || status.peek() !== "running") return;
    const now = mixer.context.currentTime;
    const { phase, well } = gameOf(
      wells.find((one) => isPerson(setup, one.index) && one.hud.place.peek() === null) ?? own,
    );
    const isOver = phase.kind === "over";
    if (phase.kind !== "ready" && !isOver) playMusic(music, well, now);
    // The results are slow to open, and the last chords must not wait for the frame after.
    for (const note of takeNotes(music.queue, now, isOver)) playNote(mixer[note.bus], note, 0);
  }

  return disposeAll(
    ...wells.map(({ cues, index }) => cues.on((cue) => soundCue(cue, index))),
    view.frames.on(playDueNotes),
    effect(() => (status.value === "paused" ? holdSound() : undefined)),
  );
}

const isPerson = ({ seats }: Setup, well: WellIndex) => seats[well]?.kind === "person";

/** What all the wells do together is heard once. Of a computer's well, only what may come a person's way is heard, and softly. */
function soundOfRival(cue: Cue, { setup, wells }: GameView, well: WellIndex): Note[] {
  const isHere = isPerson(setup, well);
  const isAttacker = !isParty(setup) || isPerson(setup, itemAt(wells, well).hud.target.peek());
  const isHeard = isHere
    ? !["countdown", "level", "over"].includes(cue.kind)
    : isAttacker && ["step", "attack", "floor"].includes(cue.kind);
  const share = isHere ? 0.8 : 0.4;
  return isHeard
    ? soundOf(cue, setup.rules).map((note) => ({ ...note, loudness: share * note.loudness }))
    : [];
}
