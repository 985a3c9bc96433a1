// One tick can call for twenty notes. Most are not due at once, so their nodes are made over the frames that follow.
import type { Note } from "./notes.ts";

/** Each frame makes this many notes, and more if they are urgent. */
const NOTES_A_FRAME = 2;

/** A note is urgent this many frames before it is due, so that a late frame does not make it late. */
const URGENT_FRAMES = 2;

// In seconds.
const MIN_FRAME = 1 / 60;
const TOO_LATE = 0.1;

/** A game's sounds that have not been handed to the mixer yet, soonest first. Each `at` is in the context's time. */
export interface NoteQueue {
  entries: Note[];
  lastFrame: number | null;
}

export function createNoteQueue(): NoteQueue {
  return { entries: [], lastFrame: null };
}

export function schedule({ entries }: NoteQueue, notes: readonly Note[], start: number): void {
  entries.push(...notes.map((note) => ({ ...note, at: start + note.at })));
  entries.sort((one, other) => one.at - other.at);
}

/** Call on every frame. Notes whose time went by in a silence are dropped. */
export function takeNotes(queue: NoteQueue, now: number, takesAll = false): Note[] {
  const frame = Math.max(now - (queue.lastFrame ?? now), MIN_FRAME);
  queue.lastFrame = now;
  queue.entries = queue.entries.filter(({ at }) => at > now - TOO_LATE);
  const urgent = queue.entries.filter(({ at }) => at < now + URGENT_FRAMES * frame).length;
  return queue.entries.splice(0, takesAll ? Infinity : Math.max(urgent, NOTES_A_FRAME));
}
