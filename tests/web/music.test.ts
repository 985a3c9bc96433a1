import { expect, test } from "vitest";
import { notesOfPulse, pulseSeconds, SONG_PULSES } from "../../src/web/audio/band.ts";
import { hertzOf, pitchOf } from "../../src/web/audio/notes.ts";
import { SONG } from "../../src/web/audio/song.ts";
import { INSTRUMENTS, SAMPLE_RATE } from "../../src/web/audio/synthesis.ts";
import { strongestOf } from "../pitch.ts";

const wholeSong = (tension) =>
  Array.from({ length: SONG_PULSES }, (_, pulse) => notesOfPulse(pulse, tension));
const voicesAt = (tension) => [
  ...new Set(wholeSong(tension).flatMap((notes) => notes.map(({ voice }) => voice))),
];

test("every bar has twelve pulses", () => {
  const bars = SONG.flatMap((section) => section.bars);
  expect(bars.filter(([, , tune]) => tune.split(" ").length !== 12)).toEqual([]);
});

test("no bar's tune comes twice in the song, which lasts over a minute even at its fastest", () => {
  const tunes = SONG.flatMap(({ bars }) => bars.map(([, , tune]) => tune));
  expect(tunes.filter((tune, bar) => tunes.indexOf(tune) !== bar)).toEqual([]);
  expect(SONG_PULSES * pulseSeconds(1)).toBeGreaterThan(60);
  expect(notesOfPulse(SONG_PULSES, 0)).toEqual(notesOfPulse(0, 0));
});

test("the strings keep to the Andalusian mode on E, and every note can be played", () => {
  const notes = [0, 1].flatMap((tension) => wholeSong(tension).flat());
  const degrees = new Set(notes.filter(({ voice }) => voice === "string").map(({ pitch }) => pitch % 12));
  expect(degrees).toEqual(new Set("E F G G# A B C D".split(" ").map((name) => pitchOf(`${name}4`) % 12)));
  expect(notes.filter(({ at, length = 1, loudness }) => !(at >= 0 && length > 0 && loudness > 0))).toEqual(
    [],
  );
});

test("a high stack quickens the pulse, and brings in the box and the hands", () => {
  expect(pulseSeconds(1)).toBeLessThan(0.8 * pulseSeconds(0));
  expect([0, 0.4, 1].map(voicesAt)).toEqual([["string"], ["string", "knock"], ["string", "knock", "clap"]]);
});

test.each([
  ["string", 43],
  ["string", 64],
  ["string", 78],
  ["bell", 84],
])("the %s made for pitch %i sounds the pitch that it reports, within 3 cents", (voice, pitch) => {
  const { samples, hertz } = INSTRUMENTS[voice](hertzOf(pitch));
  const reported = 69 + 12 * Math.log2(hertz / 440);
  const near = Array.from({ length: 101 }, (_, cents) => reported + (cents - 50) / 100);
  expect(Math.abs(strongestOf(near, samples, SAMPLE_RATE) - reported)).toBeLessThan(0.03);
});

test.each(Object.keys(INSTRUMENTS))("the %s starts and ends in silence, so it does not click", (voice) => {
  const { samples } = INSTRUMENTS[voice](440);
  expect([samples[0], samples.at(-1)].map(Math.abs)).toEqual([0, 0]);
  expect(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeCloseTo(1);
});
