import { expect, test } from "vitest";
import { BELL } from "../../src/web/audio/instruments.ts";
import { createNoteQueue, schedule, takeNotes } from "../../src/web/audio/note-queue.ts";
import { spread } from "../../src/web/audio/notes.ts";

const PITCHES = Array.from({ length: 12 }, (_, index) => 60 + index);
const run = (gap) => spread(PITCHES, gap, { instrument: BELL, at: 0, loudness: 1 });

/** What each frame takes, from a time of 5 s. */
function framesOf(queue, seconds, count) {
  return Array.from({ length: count }, (_, frame) => 5 + frame * seconds).map((now) => ({
    now,
    notes: takeNotes(queue, now),
  }));
}

test("a run of notes is spread over frames, in the order of their times", () => {
  const queue = createNoteQueue();
  schedule(queue, run(0.05).reverse(), 5);
  const frames = framesOf(queue, 1 / 60, 7);
  expect(frames.map(({ notes }) => notes.length)).toEqual([2, 2, 2, 2, 2, 2, 0]);
  expect(frames.flatMap(({ notes }) => notes.map(({ pitch }) => pitch))).toEqual(PITCHES);
});

test("a chord is not split", () => {
  const queue = createNoteQueue();
  schedule(queue, run(0), 5);
  expect(takeNotes(queue, 5)).toHaveLength(12);
});

test.each([144, 60, 30, 10])("at %i frames a second no note of a quick strum is late", (rate) => {
  const queue = createNoteQueue();
  takeNotes(queue, 5 - 1 / rate);
  schedule(queue, run(0.004), 5.02);
  const leads = framesOf(queue, 1 / rate, 20).flatMap(({ now, notes }) => notes.map(({ at }) => at - now));
  expect(leads).toHaveLength(12);
  expect(Math.min(...leads)).toBeGreaterThan(0);
});

test("notes whose time went by in a pause do not all sound after it", () => {
  const queue = createNoteQueue();
  schedule(queue, run(0.05), 5);
  takeNotes(queue, 5);
  expect(takeNotes(queue, 7)).toEqual([]);
});

test("a game's last notes can all be taken at once", () => {
  const queue = createNoteQueue();
  schedule(queue, run(0.1), 5);
  expect(takeNotes(queue, 5, true)).toHaveLength(12);
});
