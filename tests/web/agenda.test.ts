import { expect, test } from "vitest";
import { createAgenda, schedule, takeNotes } from "../../src/web/audio/agenda.ts";
import { spread } from "../../src/web/audio/notes.ts";

const PITCHES = Array.from({ length: 12 }, (_, index) => 60 + index);
const run = (gap) => spread(PITCHES, gap, { voice: "bell", at: 0, loudness: 1 });

/** What each frame takes, from a time of 5 s. */
function framesOf(agenda, seconds, count) {
  return Array.from({ length: count }, (_, frame) => 5 + frame * seconds).map((now) => ({
    now,
    notes: takeNotes(agenda, now),
  }));
}

test("a run of notes is spread over frames, in the order of their times", () => {
  const agenda = createAgenda();
  schedule(agenda, "effects", run(0.05).reverse(), 5);
  const frames = framesOf(agenda, 1 / 60, 7);
  expect(frames.map(({ notes }) => notes.length)).toEqual([2, 2, 2, 2, 2, 2, 0]);
  expect(frames.flatMap(({ notes }) => notes.map(({ pitch }) => pitch))).toEqual(PITCHES);
});

test("a chord is not split", () => {
  const agenda = createAgenda();
  schedule(agenda, "music", run(0), 5);
  expect(takeNotes(agenda, 5)).toHaveLength(12);
});

test.each([144, 60, 30, 10])("at %i frames a second no note of a quick strum is late", (rate) => {
  const agenda = createAgenda();
  takeNotes(agenda, 5 - 1 / rate);
  schedule(agenda, "music", run(0.004), 5.02);
  const leads = framesOf(agenda, 1 / rate, 20).flatMap(({ now, notes }) => notes.map(({ at }) => at - now));
  expect(leads).toHaveLength(12);
  expect(Math.min(...leads)).toBeGreaterThan(0);
});

test("notes whose time went by in a pause do not all sound after it", () => {
  const agenda = createAgenda();
  schedule(agenda, "effects", run(0.05), 5);
  takeNotes(agenda, 5);
  expect(takeNotes(agenda, 7)).toEqual([]);
});

test("a game's last notes can all be taken at once", () => {
  const agenda = createAgenda();
  schedule(agenda, "effects", run(0.1), 5);
  expect(takeNotes(agenda, 5, true)).toHaveLength(12);
});
