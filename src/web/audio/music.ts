import { dangerHeight, topOf, type Well } from "../../engine/well.ts";
import { progress } from "../render/easing.ts";
import { notesOfPulse, pulseSeconds } from "./band.ts";
import { type Mixer, playNotes } from "./mixer.ts";
import type { Note } from "./notes.ts";

/** In seconds. Notes are booked this far ahead, so that a late frame does not make them late. */
const AHEAD = 0.12;

/** A pulse is a dozen notes at its busiest, which is much for one frame. Booking starts this early, a few at a time. */
const EARLY = 0.1;
const NOTES_A_FRAME = 2;

/** The most that the tension changes in a pulse: the band leans into a new pace, and never jumps. */
const LEAN = 0.07;

/** One game's music. */
export interface Music {
  pulse: number;
  /** When that pulse is due, in the context's time. */
  due: number;
  tension: number;
  /** Their `at` is in the context's time. */
  unbooked: Note[];
}

export function createMusic(): Music {
  return { pulse: 0, due: 0, tension: 0, unbooked: [] };
}

/** 0 until a stack is half of the way to danger, and 1 when it is there. */
function tensionOf(well: Well): number {
  const half = dangerHeight(well) / 2;
  return progress(topOf(well) - half, half);
}

/** Call on every frame for as long as the music is to go on. */
export function playMusic(music: Music, mixer: Mixer, well: Well): void {
  const now = mixer.context.currentTime;
  // After a silence it goes on from where it was, and does not rush to catch up.
  if (music.due < now) music.due = now + AHEAD / 4;
  while (music.due < now + AHEAD + EARLY) {
    music.tension += Math.min(Math.max(tensionOf(well) - music.tension, -LEAN), LEAN);
    const notes = notesOfPulse(music.pulse++, music.tension);
    music.unbooked.push(...notes.map((note) => ({ ...note, at: music.due + note.at })));
    music.due += pulseSeconds(music.tension);
  }
  const coming = music.unbooked.filter(({ at }) => at >= now).sort((one, other) => one.at - other.at);
  const urgent = coming.filter(({ at }) => at < now + AHEAD).length;
  playNotes(mixer.music, coming.splice(0, Math.max(urgent, NOTES_A_FRAME)), 0);
  music.unbooked = coming;
}
