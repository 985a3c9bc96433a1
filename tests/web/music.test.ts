import { describe, expect, test, vi } from "vitest";
import { modeRules } from "../../src/modes/setup.ts";
import { notesOfPulse, pulseSeconds } from "../../src/web/audio/band.ts";
import { AIR, GLASS } from "../../src/web/audio/instruments.ts";
import { createMusic, landChain, playMusic, restMusic } from "../../src/web/audio/music.ts";
import { hertzOf, pitchesOf } from "../../src/web/audio/notes.ts";
import { instrumentsOf, readSong } from "../../src/web/audio/song.ts";
import { record, SAMPLE_RATE } from "../../src/web/audio/synthesis.ts";
import { soundOf } from "../../src/web/gameplay/cue-sounds.ts";
import { strongestOf } from "../pitch.ts";

// A bus here is a list of the notes that it has been given.
vi.mock("../../src/web/audio/mixer.ts", () => ({
  playNotes: (bus, notes, start) =>
    bus.notes.push(...notes.map((note) => ({ ...note, at: start + note.at }))),
  dampNotes: (bus) => bus.notes.splice(0),
}));

const files = import.meta.glob("../../src/web/scenes/*/song.ts", { eager: true, import: "song" });
const SCORES = Object.entries(files).map(([path, song]) => [path.split("/").at(-2), readSong(song)]);
const SONGS = Object.values(files);

const CALM = { tension: 0, chain: 0 };
const classesOf = (pitches) => new Set(pitches.map((pitch) => pitch % 12));
const pitched = (notes) => notes.filter(({ instrument }) => instrument.roots).map(({ pitch }) => pitch);
const outside = (pitches, allowed) => pitches.filter((pitch) => !classesOf(allowed).has(pitch % 12));
const modeOf = ({ scale }) => scale.map((pitch) => pitch - scale[0]).join(" ");

test("every scene has a song", () => {
  const scenes = Object.keys(import.meta.glob("../../src/web/scenes/*/name.json"));
  expect(Object.keys(files)).toEqual(scenes.map((path) => path.replace("name.json", "song.ts")));
});

test("no two songs have the same metre and mode, or the same instruments", () => {
  const kinds = SCORES.map(([, score]) => `${score.song.metre.length}: ${modeOf(score)}`);
  expect(new Set(kinds).size).toBe(SONGS.length);
  const all = SONGS.flatMap(instrumentsOf);
  const bands = SONGS.map((song) => all.map((one) => instrumentsOf(song).includes(one)).join());
  expect(new Set(bands).size).toBe(SONGS.length);
});

test("a wrong note or chord is named", () => {
  const withBar = (bar) => () => readSong({ ...SONGS[0], sections: [{ pattern: "pick", bars: [bar] }] });
  expect(withBar("A: H4 - - - - -")).toThrow("H4 is not a note");
  expect(withBar("Z7: A4 - - - - -")).toThrow("Z7 is not a chord");
});

describe.each(SCORES)("%s", (_, score) => {
  const { song, pulses, scale } = score;
  const whole = (mood) => pulses.flatMap((_, pulse) => notesOfPulse(score, pulse, { ...CALM, ...mood }));
  /** The scale, and the one note that its chords may raise or lower. */
  const mode = [...scale, ...Object.values(song.chords).flatMap(pitchesOf)];
  const sound = (cue) => soundOf(cue, modeRules("classic"), score);

  test("every bar and pattern adds up, and the song lasts 90 s", () => {
    const bars = song.sections.flatMap(({ bars }) => bars.map((bar) => bar.split(": ")[1].split(" ")));
    const patterns = [...Object.values(song.patterns), ...song.drums.map(({ pattern }) => pattern)];
    expect([...bars, ...patterns].filter(({ length }) => length !== song.metre.length)).toEqual([]);
    expect(bars.filter(([first]) => first === "-")).toEqual([]);
    expect(pulses.length * pulseSeconds(song, 0)).toBeGreaterThanOrEqual(90);
  });

  test("every note is in the mode and can be played, and each bar's tune starts on its chord", () => {
    expect(classesOf(mode).size).toBeLessThanOrEqual(8);
    const notes = [{}, { tension: 1 }, { tension: -0.3 }, { chain: 8 }].flatMap(whole);
    expect(outside(pitched(notes), mode)).toEqual([]);
    expect(notes.filter(({ at, length = 1, loudness }) => !(at >= 0 && length > 0 && loudness > 0))).toEqual(
      [],
    );
    const starts = pulses.filter(({ beat }) => beat === 0);
    expect(starts.flatMap(({ tune, chord }) => outside(tune.slice(0, 1), chord))).toEqual([]);
  });

  test("danger quickens it and adds to it, and a menu's arrangement has no drums", () => {
    expect(pulseSeconds(song, 1)).toBeLessThan(0.8 * pulseSeconds(song, 0));
    const counts = [-0.3, 0, 0.4, 0.7, 1].map((tension) => whole({ tension }).length);
    expect(counts.slice(1).every((count, index) => count > counts[index])).toBe(true);
    expect(whole({ tension: -0.3 }).filter(({ instrument }) => !instrument.roots)).toEqual([]);
  });

  test("the game's sounds are in its mode and on its instruments", () => {
    const kinds = [
      "countdown",
      "emptied",
      "level",
      "record",
      "newBest",
      "attack",
      "warning",
      "cycle",
      "slide",
    ];
    const notes = [
      ...kinds.map((kind) => ({ kind, rows: 2, column: 1, by: 1 })),
      ...["toppedOut", "timeUp", "won"].map((ending) => ({ kind: "over", ending })),
      ...Array.from({ length: 40 }, (_, index) => ({ kind: "step", step: index + 1 })),
    ].flatMap(sound);
    expect(outside(pitched(notes), mode)).toEqual([]);
    const band = [...instrumentsOf(song), GLASS, AIR];
    expect(notes.filter(({ instrument }) => !band.includes(instrument))).toEqual([]);
  });

  test("a chain climbs the scale, and steps 5, 8 and 11 are marked, each more than the last", () => {
    const steps = Array.from({ length: 14 }, (_, index) => sound({ kind: "step", step: index + 1 }));
    expect(steps.map(([{ pitch }]) => pitch)).toEqual([...scale, ...scale.map((pitch) => pitch + 12)]);
    expect(steps.map(({ length }) => length)).toEqual([2, 4, 4, 4, 9, 4, 4, 11, 4, 4, 13, 4, 4, 4]);
  });
});

describe("the music", () => {
  const [[, first], [, second]] = SCORES;
  const bar = first.song.metre.length;

  function start() {
    const music = { ...createMusic(), score: first, wanted: first, danger: 0 };
    const bus = { context: { currentTime: 1 }, notes: [] };
    /** Gives the notes that are booked in that time. */
    function play(seconds) {
      for (let tick = 0; tick < 10 * seconds; tick++) {
        bus.context.currentTime += 0.1;
        playMusic(music, bus);
      }
      return bus.notes.splice(0);
    }
    return { music, bus, play };
  }

  test("passes to another song at a bar line, through its own cadence", () => {
    const { music, play } = start();
    const [{ at: began }] = play(0.5);
    music.wanted = second;
    const barLine = began + bar * pulseSeconds(first.song, 0);
    const after = play(5).filter(({ at }) => at > barLine - 0.001);
    expect(after[0].at).toBeCloseTo(barLine);
    expect(after.slice(0, 10).map(({ pitch }) => pitch)).toEqual([...first.leading, ...first.home]);
    expect(after[10]).toMatchObject({ ...notesOfPulse(second, 0, CALM)[0], at: expect.any(Number) });
  });

  test("waits on one chord through a long chain, keeps its song, and lands on the home chord", () => {
    const { music, bus, play } = start();
    Object.assign(music, { chain: 6, wanted: second });
    expect(classesOf(pitched(play(4)))).toEqual(classesOf(first.leading));
    landChain(music, bus);
    expect(classesOf(pitched(bus.notes))).toEqual(classesOf(first.home));
    play(2);
    expect(music.score).toBe(second);
  });

  test("rests for a game's last chords, and goes on from the same bar", () => {
    const { music, bus, play } = start();
    play(10);
    const place = Math.floor(music.pulse / bar) * bar;
    restMusic(music, bus);
    expect([play(2), music.pulse]).toEqual([[], place]);
    expect(play(1)).not.toEqual([]);
  });
});

test("every instrument starts and ends in silence, and one with a pitch is in tune within 3 cents", () => {
  for (const instrument of new Set([...SONGS.flatMap(instrumentsOf), GLASS, AIR])) {
    const hertz = hertzOf(instrument.roots?.at(-2) ?? 60);
    const samples = new Float32Array(Math.round(instrument.seconds * SAMPLE_RATE));
    Array.from(record(instrument, hertz, samples));
    expect([samples[0], samples.at(-1)].map(Math.abs)).toEqual([0, 0]);
    const peak = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    expect(peak).toBeCloseTo(instrument.level ?? 1);
    if (!instrument.roots) continue;
    const reported = 69 + 12 * Math.log2((instrument.tuning?.(hertz) ?? hertz) / 440);
    const near = Array.from({ length: 41 }, (_, cents) => reported + (cents - 20) / 100);
    const heard = strongestOf(near, samples.subarray(0, 16_000), SAMPLE_RATE);
    expect(Math.abs(heard - reported)).toBeLessThan(0.03);
  }
});
