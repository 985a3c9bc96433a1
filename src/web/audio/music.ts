import { dangerHeight, topOf, type Well } from "../../engine/well.ts";
import { progress } from "../render/easing.ts";
import { notesOfPulse, pulseSeconds } from "./band.ts";
import { createNoteQueue, type NoteQueue, schedule } from "./note-queue.ts";

/** In seconds. Notes are scheduled this far ahead, so that a late frame does not make them late. */
const AHEAD = 0.2;
const LEAD_IN = 0.03;

/** The most that the tension changes in a pulse, so that the tempo never jumps. */
const TENSION_STEP = 0.07;

/** One game's music. */
export interface Music {
  pulse: number;
  /** When that pulse is due, in the context's time. */
  due: number;
  tension: number;
  /** The queue holds the game's sound effects too, so both go on across an undo. */
  readonly queue: NoteQueue;
}

export function createMusic(): Music {
  return { pulse: 0, due: 0, tension: 0, queue: createNoteQueue() };
}

/** 0 until a stack is half of the way to danger, and 1 when it is there. */
function tensionOf(well: Well): number {
  const half = dangerHeight(well) / 2;
  return progress(topOf(well) - half, half);
}

/** Call on every frame for as long as the music is to go on. */
export function playMusic(music: Music, well: Well, now: number): void {
  // After a silence it goes on from where it was, and does not rush to catch up.
  if (music.due < now) music.due = now + LEAD_IN;
  while (music.due < now + AHEAD) {
    music.tension += Math.min(Math.max(tensionOf(well) - music.tension, -TENSION_STEP), TENSION_STEP);
    schedule(music.queue, "music", notesOfPulse(music.pulse++, music.tension), music.due);
    music.due += pulseSeconds(music.tension);
  }
}
