// A slow zambra in D Hijaz and 4/4, for lutes and a hand drum.
import { BELL, CLAP } from "../../audio/instruments.ts";
import type { Song } from "../../audio/song.ts";
import { struck } from "../../audio/synthesis.ts";

/** A quill strikes a pair of strings, which are never quite in tune with each other. */
const LUTE = struck({
  seconds: 1.6,
  roots: [43, 55, 67, 79],
  partials: [1, 0.8, 0.75, 0.5, 0.3, 0.12, 0.16, 0.14, 0.08].flatMap((strength, index) => [
    [index + 1, strength, 2 + 1.3 * index],
    [1.003 * (index + 1), -0.35 * (-1) ** index * strength, 2.4 + 1.3 * index],
  ]),
  noise: [900, 4500, 2, 120],
});

/** The middle of the drum's skin. */
const DRUM = struck({
  seconds: 0.5,
  partials: [
    [82, 1, 8],
    [165, 0.45, 15],
    [262, 0.3, 26],
  ],
  noise: [200, 1200, 0.8, 90],
});

/** A finger on its rim. */
const RIM = struck({
  seconds: 0.12,
  partials: [
    [620, 1, 50],
    [990, 0.7, 60],
    [1720, 0.5, 85],
  ],
  noise: [1500, 6000, 1.8, 150],
});

// biome-ignore format: a bar to a line
const INTRO = [
  "D: D4 - - - . . Eb4,F#4 Eb4",
  "D: D4 - - - . . . .",
];

/** Up to the fifth and back, and then up to the octave and back. */
const THEME = [
  "D: D4 - F#4 G4 A4 - - Bb4,A4",
  "Gm D: G4 - A4,G4 F#4,G4 A4 - - .",
  "Cm: C5 - Bb4 A4 G4 - F#4 G4",
  "Eb D: Eb4 - G4,F#4 Eb4 D4 - - .",
  "D: D4 - F#4 G4 A4 - - Bb4,C5",
  "Gm: D5 - C5,D5 C5,Bb4 Bb4 - A4 G4",
  "Cm Eb: G4 - A4 Bb4 G4 - F#4 Eb4",
  "D: F#4 Eb4,F#4 Eb4 D4 - - . .",
];

const DANCE = [
  "D: A4 A4,Bb4 A4 F#4 A4 A4,Bb4 A4 D5",
  "Cm: C5 C5,D5 C5 G4 C5 Bb4,A4 G4 Eb4",
  "Eb: G4 G4,A4 Bb4 G4 Eb5,D5 C5,Bb4 A4,G4 F#4,Eb4",
  "D: D4 - F#4,Eb4 D4 - . . .",
];

/** Long notes in the upper octave. */
const CLIMAX = [
  "Gm: D5 - - - Bb4 - C5 D5",
  "Cm: Eb5 - - - C5 - D5 Eb5",
  "D: F#5 - - Eb5 D5 - C5 -",
  "Gm: D5 - - - - - . .",
  "Gm: G5 - - - D5 - F#5 G5",
  "Cm: G5 - F#5 Eb5 C5 - D5 Eb5",
  "Eb: Eb5 - D5 C5 Bb4 - A4 G4",
  "D: A4 - - - - - . .",
];

export const song: Song = {
  metre: "X...x...",
  pulseSeconds: { calm: 0.35, tight: 0.25 },
  scale: "D4 Eb4 F#4 G4 A4 Bb4 C5",
  chords: {
    D: "D2 A2 D3 F#3 A3",
    Eb: "Eb2 Bb2 Eb3 G3 Bb3",
    Gm: "G2 D3 G3 Bb3 D4",
    Cm: "C3 Eb3 G3 C4 Eb4",
  },
  cadence: ["Gm", "Cm", "Eb", "D"],
  gain: 1.07,
  instruments: { lead: LUTE, strings: LUTE, chime: LUTE, tap: RIM, thud: DRUM },
  patterns: { strum: "Du.u0.du", pick: "01230243", light: "0t.t0.t.", quiet: "0..10.2." },
  drums: [
    { instrument: DRUM, pattern: "O...O...", joins: 0, loudness: 0.7 },
    { instrument: RIM, pattern: ".X.X..Xx", joins: 0, loudness: 0.4, pan: -0.5 },
    { instrument: BELL, pattern: "X..xX.x.", pitch: "D7", joins: 0.3, loudness: 0.14, pan: 0.5 },
    { instrument: RIM, pattern: "..r..r.r", joins: 0.6, loudness: 0.5, pan: -0.5 },
    { instrument: CLAP, pattern: "..X...X.", joins: 0.6, loudness: 0.5, pan: 0.5 },
  ],
  sections: [
    { pattern: "quiet", bars: INTRO },
    { pattern: "quiet", bars: THEME },
    { pattern: "pick", bars: THEME, harmony: LUTE },
    { pattern: "light", bars: DANCE },
    { pattern: "pick", bars: CLIMAX, tremolo: true },
    { pattern: "strum", bars: DANCE },
    { pattern: "light", bars: THEME, harmony: LUTE },
  ],
};
