// The music, in the Andalusian mode on E: Phrygian, with a major chord to come home to.
import { pitchesOf } from "./notes.ts";

/** Each chord's pitches from the bass up, as a guitar holds them. */
export const CHORDS = {
  Am: pitchesOf("A2 E3 A3 C4 E4"),
  G: pitchesOf("G2 D3 G3 B3 D4"),
  G7: pitchesOf("G2 D3 F3 B3 D4"),
  F: pitchesOf("F2 C3 F3 A3 C4"),
  E: pitchesOf("E2 B2 E3 G#3 B3"),
  Dm: pitchesOf("D3 F3 A3 D4 F4"),
  C: pitchesOf("C3 E3 G3 C4 E4"),
};
type Chord = keyof typeof CHORDS;

/**
 * Twelve pulses, stressed 3 + 3 + 2 + 2 + 2: a chord for each half, and the tune. In the tune a dash holds a
 * note, a dot is a rest, and a comma splits a pulse in two.
 */
type Bar = readonly [Chord, Chord, string];

export interface Section {
  /** How the second guitar plays. */
  readonly hand: "arpeggio" | "strum" | "thumb";
  /** Whether the first keeps its long notes alive by plucking them again and again. */
  readonly tremolo?: boolean;
  readonly bars: readonly Bar[];
}

const CALL: readonly Bar[] = [
  ["E", "F", "E4 - - - - - F4 - A4 - F4 -"],
  ["E", "E", "E4 - - - - - . . . . . ."],
  ["G", "F", "B4 - - G4 - - A4 - G4 - F4 -"],
  ["E", "E", "E4 - - - - - . . E4 - G#4 B4"],
];

/** Twice down the Andalusian cadence. */
const VERSE: readonly Bar[] = [
  ["Am", "Am", "A4 - B4 C5 - E5 D5 - C5 - B4 A4"],
  ["G", "G", "B4 - - G4 - A4 B4 - D5 - C5 B4"],
  ["F", "F", "A4 - - F4 - G4 A4 - C5 - B4 A4"],
  ["E", "E", "G#4 - F4,G#4 E4 - - . . E4 - G#4 B4"],
  ["Am", "Am", "C5 - D5 E5 - A5 G5 - E5 - D5 C5"],
  ["G", "G", "D5 - - B4 - C5 D5 - G5 - F5 D5"],
  ["Dm", "F", "F5 - E5 D5 - C5 A4 - C5 - B4 A4"],
  ["E", "E", "G#4 A4,G#4 F4 E4 - - - - . . . ."],
];

/** The guitarist's own running passage. */
const FALSETA: readonly Bar[] = [
  ["Dm", "Dm", "D4 F4 A4 D5 A4 F4 E5 D5 C5 D5 A4 F4"],
  ["Am", "Am", "E4 A4 B4 C5 B4 A4 D5 C5 B4 C5 A4 E4"],
  ["F", "F", "F4 A4 C5 F5 C5 A4 G5 F5 E5 F5 D5 C5"],
  ["E", "E", "B4 C5,B4 A4 G#4 A4 B4 E5 - B4 - G#4 -"],
  ["Dm", "G", "F5 E5 D5 A4 D5 F5 G5 F5 D5 B4 D5 F5"],
  ["C", "F", "E5 D5 C5 G4 C5 E5 F5 E5 C5 A4 C5 E5"],
  ["Dm", "F", "D5 C5 B4 A4 B4 C5 A4,B4 C5,B4 A4,G4 F4,G4 A4,G4 F4"],
  ["E", "G7", "E4 - - - - - . . G4 - A4 B4"],
];

/** Out into C major, and back. */
const CHANGE: readonly Bar[] = [
  ["C", "C", "C5 - - - - - E5 - - - G5 -"],
  ["G7", "G7", "F5 - - - - - D5 - - - B4 -"],
  ["C", "Am", "E5 - - G5 - - A5 - - - E5 -"],
  ["G", "G", "G5 - - - - - D5 - - - . ."],
  ["F", "F", "A5 - - - - - G5 - F5 - E5 -"],
  ["Dm", "Am", "F5 - - D5 - - E5 - - - C5 -"],
  ["G", "F", "D5 - - B4 - - C5 - B4 - A4 -"],
  ["E", "E", "B4 - - - - - G#4 - - - . ."],
];

/** A second verse, higher and bolder. */
const ANSWER: readonly Bar[] = [
  ["Am", "Am", "E5 - - E5 F5 E5 C5 - A4 - B4 C5"],
  ["Dm", "G", "D5 - - F5 E5 D5 B4 - G4 - A4 B4"],
  ["C", "F", "C5 - - E5 D5 C5 A4 - F4 - G4 A4"],
  ["E", "E", "B4 - C5,B4 G#4 - - . . B4 - C5 D5"],
  ["Am", "G", "E5 - A5 E5 - C5 D5 - G5 - D5 B4"],
  ["F", "E", "C5 - F5 C5 - A4 B4 - E5 - B4 G#4"],
  ["Dm", "F", "A4 B4 C5 D5 E5 F5 A5 - G5 - F5 -"],
  ["E", "E", "E5 F5,E5 D5 E5 - - . . B4 - E5 G#5"],
];

const CLOSE: readonly Bar[] = [
  ["Am", "G", "A5 G5 F5 E5 D5 C5 G5 F5 E5 D5 C5 B4"],
  ["F", "E", "F5,E5 D5,C5 B4,A4 C5,B4 A4,G#4 F4 E4 - - - . ."],
];

export const SONG: readonly Section[] = [
  { hand: "strum", bars: CALL },
  { hand: "arpeggio", bars: VERSE },
  { hand: "thumb", bars: FALSETA },
  { hand: "arpeggio", tremolo: true, bars: CHANGE },
  { hand: "strum", bars: ANSWER },
  { hand: "strum", bars: CLOSE },
];
