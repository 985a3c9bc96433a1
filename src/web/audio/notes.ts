import type { Instrument } from "./synthesis.ts";

/** Every sound and all the music is a list of these. */
export interface Note {
  readonly instrument: Instrument;
  /** As in MIDI: 60 is middle C. An instrument with no pitch sounds as it was made at 60. */
  readonly pitch: number;
  /** In seconds from the start of its phrase. */
  readonly at: number;
  /** From 0 to 1. */
  readonly loudness: number;
  /** The seconds after which it is damped. Without them it rings out. */
  readonly length?: number | undefined;
  /** From -1, left, to 1. */
  readonly pan?: number;
}

export const UNPITCHED = 60;

const SEMITONES = "C.D.EF.G.A.B";

/** Reads a name such as `G#4` or `Bb3`. */
export function pitchOf(name: string): number {
  const [, letter = "", sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (octave === undefined) throw new RangeError(`${name} is not a note`);
  return 12 * (Number(octave) + 1) + SEMITONES.indexOf(letter) + Number(sign === "#") - Number(sign === "b");
}

export function pitchesOf(names: string): number[] {
  return names.split(" ").map(pitchOf);
}

export function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** The pitches one after another, this many seconds apart: a strum, or an arpeggio. */
export function spread(pitches: readonly number[], gap: number, first: Omit<Note, "pitch">): Note[] {
  return pitches.map((pitch, index) => ({ ...first, pitch, at: first.at + index * gap }));
}
