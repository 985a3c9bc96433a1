// Tangos in A Phrygian and 4/4, for steel strings, a hammer on an anvil, and a cajón.
import { CLAP, GUITAR } from "../../audio/instruments.ts";
import type { Song } from "../../audio/song.ts";
import { plucked, struck } from "../../audio/synthesis.ts";

const STEEL_GUITAR = plucked({ pluckedAt: 0.08, nailHertz: 6500, decay: 1 });

/** An iron bar's overtones are no harmonics. Two that lie close make it shimmer. */
const ANVIL = struck({
  seconds: 0.9,
  roots: [72, 84, 96],
  partials: [
    [1, 1.5, 4.5],
    [1.004, 0.4, 6],
    [2.76, 0.7, 11],
    [4.07, 0.4, 18],
    [5.4, 0.35, 26],
  ],
  noise: [2000, 9000, 1.6, 240],
});

/** The hammer, left to lie on the iron. */
const HAMMER = struck({
  seconds: 0.08,
  partials: [
    [1320, 1, 70],
    [3640, 0.7, 90],
  ],
  noise: [2000, 9000, 1.2, 300],
});

/** A deep box, with wires that buzz behind its face. */
const CAJON = struck({
  seconds: 0.32,
  partials: [
    [74, 1, 15],
    [165, 0.6, 28],
    [340, 0.4, 50],
  ],
  noise: [1400, 6000, 0.9, 38],
});

/** On the low strings, 3 + 3 + 2. */
const RIFF = [
  "A: A3 - . A3 Bb3 - A3 .",
  "Bb: D4 - . D4 C4 - Bb3 .",
  "Bb: F4 - E4 D4 - C4 Bb3 -",
  "A: A3 - - - . . . .",
];

/** A call, the same a semitone higher, and the Andalusian cadence. */
const VERSE = [
  "A: E4 - - A4 - A4 Bb4 A4",
  "Bb: Bb4 - - F4 - - . F4",
  "Bb: F4 - - Bb4 - Bb4 C5 Bb4",
  "A: A4 - - E4 - - . A4",
  "Dm: D5 - - D5 - E5 F5 D5",
  "C: E5 - - C5 - D5 E5 C5",
  "Bb: D5 - C5 Bb4 - C5 D5 Bb4",
  "A: A4 Bb4,A4 G4 A4 - - . .",
];

/** Three blows on one note. */
const CHORUS = [
  "Dm: F5 - F5 - F5 E5 D5 -",
  "C: E5 - E5 - E5 D5 C5 -",
  "Bb: D5 - D5 F5 - D5 Bb4 D5",
  "A: C#5 - - A4 - - . E5",
  "Dm: F5 - F5 - A5 G5 F5 -",
  "C: E5 - E5 - G5 F5 E5 -",
  "Bb: D5 - F5 D5 - C5 Bb4 -",
  "A: A4 - - - - - . .",
];

const ANVIL_SOLO = [
  "Gm: G5 - - Bb5 - - D6 -",
  "F: C6 - - A5 - - F5 -",
  "Gm: G5 - - Bb5 - - A5 G5",
  "A: A5 - - - E5 - . .",
  "Gm: G5 - - Bb5 - - D6 -",
  "F: F6 - - C6 - - A5 -",
  "Bb: Bb5 - - D6 - - C6 Bb5",
  "A: A5 - - - - - . .",
];

const RUN = [
  "Dm: D4 E4 F4 A4 D5 A4 F4 D4",
  "C: C4 D4 E4 G4 C5 G4 E4 C4",
  "Bb: Bb3,C4 D4,E4 F4,G4 A4,Bb4 D5 C5 Bb4 G4",
  "A: A4 - . A4 . . A4 .",
];

export const song: Song = {
  metre: "X..x..x.",
  pulseSeconds: { calm: 0.235, tight: 0.18 },
  scale: "A4 Bb4 C5 D5 E5 F5 G5",
  chords: {
    A: "A2 E3 A3 C#4 E4",
    Bb: "Bb2 F3 Bb3 D4 F4",
    C: "C3 E3 G3 C4 E4",
    Dm: "D3 F3 A3 D4 F4",
    F: "F2 C3 F3 A3 C4",
    Gm: "G2 D3 G3 Bb3 D4",
  },
  cadence: ["Dm", "C", "Bb", "A"],
  gain: 1.03,
  instruments: { lead: STEEL_GUITAR, strings: GUITAR, chime: ANVIL, tap: HAMMER, thud: CAJON },
  patterns: { strum: "0.Dud.Du", pick: "02413423", light: "0.t.1tt.", quiet: "0..2..3." },
  drums: [
    { instrument: CAJON, pattern: "O..xO.X.", joins: 0, loudness: 0.6 },
    { instrument: ANVIL, pattern: "..X...Xx", pitch: "A6", joins: 0, loudness: 0.16, pan: -0.5 },
    { instrument: HAMMER, pattern: "xx.xxr..", joins: 0.3, loudness: 0.4, pan: -0.5 },
    { instrument: CLAP, pattern: ".xXxXxXx", joins: 0.6, loudness: 0.55, pan: 0.5 },
  ],
  sections: [
    { pattern: "quiet", bars: RIFF },
    { pattern: "light", bars: VERSE },
    { pattern: "pick", bars: VERSE, harmony: GUITAR },
    { pattern: "strum", bars: CHORUS },
    { pattern: "light", bars: RIFF },
    { pattern: "pick", bars: ANVIL_SOLO, lead: ANVIL, isHushed: true },
    { pattern: "light", bars: RUN },
    { pattern: "strum", bars: VERSE },
    { pattern: "strum", bars: CHORUS, harmony: STEEL_GUITAR },
  ],
};
