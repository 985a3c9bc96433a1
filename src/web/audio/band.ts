// Turns one pulse of any song into notes: the tune, the chords and the drums.
import { itemAt } from "../../engine/lists.ts";
import { type Note, pitchOf, spread, UNPITCHED } from "./notes.ts";
import type { Chord, Drum, Pulse, Score, Song } from "./song.ts";

/** The tension at which strumming takes over from a section's own pattern. */
const STRUMS_FROM = 0.85;

/** From this step of a chain the tune stops, and the band waits on one chord. */
export const HOLDS_FROM_STEP = 5;
/** Each step of a chain drives the band as this much tension does, but leaves the tempo alone. */
const DRIVE_A_STEP = 0.15;

const QUIET_GAIN = 0.55;

/** A note above this one is shrill. */
const MAX_PITCH = 100;

export interface Mood {
  /** From 0, for a low stack, to 1 at the rim. Below 0 the band plays its quiet arrangement, and more slowly. */
  readonly tension: number;
  /** The step that a chain has reached, or 0. */
  readonly chain: number;
}

export function pulseSeconds({ pulseSeconds: { calm, tight } }: Song, tension: number): number {
  return calm + (tight - calm) * tension;
}

export function pulseAt({ pulses }: Score, count: number): Pulse {
  return itemAt(pulses, count % pulses.length);
}

export function notesOfPulse(score: Score, count: number, { tension, chain }: Mood): Note[] {
  const { song } = score;
  const pulse = pulseAt(score, count);
  const seconds = pulseSeconds(song, tension);
  if (tension < 0) {
    const notes = [...tune(song, pulse, seconds, true), ...chords(song, pulse, "quiet", seconds)];
    return louder(notes, QUIET_GAIN * song.gain);
  }
  const drive = Math.min(Math.max(tension, DRIVE_A_STEP * chain), 1);
  const isHushed = pulse.section.isHushed && drive === 0;
  const beats = isHushed ? [] : song.drums.flatMap((drum) => strokes(drum, pulse, drive, seconds));
  const pattern = drive >= STRUMS_FROM ? "strum" : pulse.section.pattern;
  if (chain < HOLDS_FROM_STEP)
    return louder(
      [...tune(song, pulse, seconds), ...chords(song, pulse, pattern, seconds), ...beats],
      song.gain,
    );
  const held = chords(song, { ...pulse, chord: score.leading }, "strum", seconds);
  return louder([...held, ...beats], song.gain * Math.min(0.7 + 0.08 * chain, 1.6));
}

export function louder(notes: readonly Note[], gain: number): Note[] {
  return notes.map((note) => ({ ...note, loudness: gain * note.loudness }));
}

/** A plain tune has no harmony and no tremolo. */
function tune(song: Song, pulse: Pulse, seconds: number, isPlain = false): Note[] {
  const { section, beat, chord, tune, tuneLasts } = pulse;
  const { lead = song.instruments.lead, harmony, tremolo } = section;
  const [first] = tune;
  if (first === undefined) return [];
  const isStressed = song.metre[beat] !== ".";
  const gap = seconds / tune.length;
  const voice = (instrument: Note["instrument"], loudness: number, pan: number) => {
    // A string rings into the next note, and a wind player breathes before it.
    const length = instrument.ringsOn ? undefined : gap * tuneLasts + (instrument.length ? -0.04 : 0.03);
    return { instrument, at: 0, loudness, length, pan };
  };
  const notes = tuneLasts > 0 ? spread(tune, gap, voice(lead, isStressed ? 0.9 : 0.68, 0.25)) : [];
  if (isPlain) return notes;
  const under = chordNotes(chord, first - 9).findLast((pitch) => pitch <= first - 3);
  const second =
    harmony && under && isStressed && tuneLasts > 0 ? [{ ...voice(harmony, 0.42, -0.1), pitch: under }] : [];
  if (!tremolo) return [...notes, ...second];
  const plucks = [tuneLasts > 0 ? 0.7 : 0.46, 0.41, 0.36].map((loudness, finger) => ({
    ...voice(lead, loudness, 0.25),
    pitch: first,
    at: (finger * seconds) / 3,
    length: seconds / 3,
  }));
  return [...plucks, ...second];
}

/** The notes of a chord in every octave, from a pitch upwards. */
export function chordNotes(chord: Chord, from: number): number[] {
  const pitches = Array.from({ length: MAX_PITCH + 1 - from }, (_, index) => from + index);
  return pitches.filter((pitch) => chord.some((note) => (pitch - note) % 12 === 0));
}

/** A note of the scale, where 0 is the tonic and 7 its octave. One that is too high goes round the top octave again. */
export function degreeOf({ scale }: Score, degree: number): number {
  const pitch = itemAt(scale, degree % scale.length) + 12 * Math.floor(degree / scale.length);
  return pitch - 12 * Math.max(Math.ceil((pitch - MAX_PITCH) / 12), 0);
}

function chords(song: Song, pulse: Pulse, name: keyof Song["patterns"], seconds: number): Note[] {
  const { chord, beat, chordLasts } = pulse;
  const pattern = song.patterns[name];
  const sign = pattern.charAt(beat);
  const play = (strings: Chord, gap: number, loudness: number, pulses: number) =>
    spread(strings, gap, {
      instrument: song.instruments.strings,
      at: 0,
      pan: -0.3,
      loudness,
      length: Math.min(pulses, chordLasts) * seconds,
    });
  const toNextStroke = pattern[beat + 1] === "." ? 2 : 1;
  if (sign === ".") return [];
  if (sign === "t") return play(chord.slice(2), 0.014, 0.22, toNextStroke + 1);
  if (sign === "u") return play(chord.slice(2).reverse(), 0.008, 0.17, 1);
  if (sign === "D" || sign === "d") return play(chord, 0.011, sign === "D" ? 0.36 : 0.27, toNextStroke);
  return play([itemAt(chord, Number(sign))], 0, sign === "0" ? 0.6 : 0.34, 6);
}

function strokes(drum: Drum, { beat }: Pulse, drive: number, seconds: number): Note[] {
  const { instrument, pattern, joins, pan = 0 } = drum;
  const sign = pattern[beat];
  if (drive < joins || sign === ".") return [];
  const pitch = drum.pitch ? pitchOf(drum.pitch) : UNPITCHED + (sign === "X" ? 3 : -2);
  const loudness = drum.loudness * (0.55 + 0.45 * drive) * (sign === "O" || sign === "X" ? 1 : 0.45);
  return spread(sign === "r" ? [pitch, pitch, pitch] : [pitch], seconds / 3, {
    instrument,
    at: 0,
    loudness,
    pan,
  });
}

export function strum({ song }: Score, chord: Chord, at: number, length: number, loudness = 0.26): Note[] {
  return spread(chord, 0.018, { instrument: song.instruments.strings, at, loudness, length });
}
