// A quick fandango in G minor and 3/4, for the tower's bells and guitars.
import { BOX, CLAP, GUITAR, TICK } from "../../audio/instruments.ts";
import type { Song } from "../../audio/song.ts";
import { struck } from "../../audio/synthesis.ts";

/** A cast bell hums an octave below its note, and has a minor third above it. */
const TOWER_BELL = struck({
  seconds: 2.2,
  roots: [60, 72, 84, 96],
  level: 0.8,
  ringsOn: true,
  partials: [
    [0.5, 0.25, 1.8],
    [1, 1, 2.4],
    [1.003, 0.3, 2.2],
    [1.19, 0.25, 5],
    [1.5, 0.12, 6],
    [2, 0.7, 3.6],
    [3, 0.3, 7],
    [4.1, 0.2, 12],
  ],
  noise: [1200, 5000, 1.2, 160],
});

const PEAL = [
  "Gm: G5 - D5 - Bb4 -",
  "D7: A4 - D5 - - -",
  "Gm: G5 - D5 - Bb4 -",
  "D7: A4 - - - - -",
  "Cm: Eb5 - C5 - G4 -",
  "Gm: Bb4 - D5 - - -",
  "D7: C5 - Bb4 - A4 -",
  "Gm: G4 - - - - -",
];

/** A turn and a fall, and the same again from the dominant. */
const MOTIF = [
  "Gm: D5 - D5,Eb5 D5 Bb4 G4",
  "D7: F#4 - A4 - D5 -",
  "D7: C5 - C5,D5 C5 A4 F#4",
  "Gm: G4 - Bb4 - D5 -",
];

/** The motif twice: first it is left open, and then it is closed. */
const DANCE = [
  ...MOTIF,
  "Gm: G5 - G5,A5 G5 F5 Eb5",
  "F: F5 - F5,G5 F5 Eb5 D5",
  "Eb: Eb5 - Eb5,F5 Eb5 D5 C5",
  "D7: D5 - - - . .",
  ...MOTIF,
  "Cm: Eb5 - G5 Eb5 D5 C5",
  "Gm: D5 - G5 D5 C5 Bb4",
  "D7: A4 Bb4 C5 A4 F#4 A4",
  "Gm: G4 - - - . .",
];

/** As in every fandango, the verse is in the major, and falls back at its end. */
const VERSE = [
  "Bb: D5 - - - F5 -",
  "Bb: Bb5 - - - F5 -",
  "Eb: G5 - - - Eb5 G5",
  "Bb: F5 - - - - -",
  "F: C5 - - - F5 -",
  "F: A5 - - - F5 -",
  "F: C6 - Bb5 - A5 -",
  "Bb: Bb5 - - - - -",
  "Bb: D5 - - - F5 -",
  "Bb: Bb5 - - - A5 -",
  "Eb: G5 - - - Bb5 G5",
  "Cm: Eb5 - - - - -",
  "Gm: G5 - - - D5 -",
  "F: F5 - - - C5 -",
  "Eb: Eb5 - - - Bb4 C5",
  "D7: D5 - - - - -",
];

const RUN = [
  "Gm: G4 Bb4 D5 G5 D5 Bb4",
  "D7: A4 C5 D5 F#5 D5 C5",
  "Gm: Bb4 D5 G5 Bb5 G5 D5",
  "Cm: C5 Eb5 G5 C6 G5 Eb5",
  "Gm: Bb5 A5 G5 F5 Eb5 D5",
  "Cm: G5 F5 Eb5 D5 C5 Bb4",
  "D7: A4 C5 Eb5 D5 C5 A4",
  "Gm: G4 - - - . .",
];

export const song: Song = {
  metre: "X...x.",
  pulseSeconds: { calm: 0.175, tight: 0.138 },
  scale: "G4 A4 Bb4 C5 D5 Eb5 F#5",
  chords: {
    Gm: "G2 D3 G3 Bb3 D4",
    Bb: "Bb2 F3 Bb3 D4 F4",
    Cm: "C3 Eb3 G3 C4 Eb4",
    D7: "D3 F#3 A3 C4 D4",
    Eb: "Eb2 Bb2 Eb3 G3 Bb3",
    F: "F2 C3 F3 A3 C4",
  },
  cadence: ["Eb", "Cm", "D7", "Gm"],
  triumph: "Bb",
  gain: 0.92,
  instruments: { lead: GUITAR, strings: GUITAR, chime: TOWER_BELL, tap: TICK, thud: BOX },
  patterns: { strum: "Dud.Du", pick: "024324", light: "0.ttt.", quiet: "0...3." },
  drums: [
    { instrument: BOX, pattern: "O...X.", joins: 0.3, loudness: 0.5 },
    { instrument: TICK, pattern: ".rxx.x", joins: 0.45, loudness: 0.4, pan: -0.5 },
    { instrument: CLAP, pattern: "XxxxXx", joins: 0.6, loudness: 0.5, pan: 0.5 },
  ],
  sections: [
    { pattern: "quiet", bars: PEAL, lead: TOWER_BELL },
    { pattern: "light", bars: DANCE },
    { pattern: "strum", bars: DANCE, harmony: TOWER_BELL },
    { pattern: "pick", bars: VERSE, lead: TOWER_BELL },
    { pattern: "light", bars: RUN },
    { pattern: "strum", bars: PEAL, lead: TOWER_BELL },
    { pattern: "pick", bars: VERSE, tremolo: true, harmony: TOWER_BELL },
    { pattern: "strum", bars: DANCE, harmony: TOWER_BELL },
  ],
};
