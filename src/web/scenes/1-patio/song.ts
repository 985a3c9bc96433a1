// Sevillanas in A major and 3/4, for guitars, a bandurria and castanets.
import { BOX, CLAP, GUITAR } from "../../audio/instruments.ts";
import type { Song } from "../../audio/song.ts";
import { struck } from "../../audio/synthesis.ts";

/** A small, high cousin of the guitar. Its top notes ring on, where a guitar's are lost. */
const BANDURRIA = struck({
  seconds: 1,
  roots: [69, 81, 93],
  partials: [
    [1, 1.4, 4],
    [2.004, 0.6, 6],
    [3, 0.4, 9],
    [4.008, 0.25, 13],
    [5, 0.15, 18],
  ],
  noise: [1500, 6000, 1, 200],
});

/** Two hollow shells of hard wood. */
const CASTANETS = struck({
  seconds: 0.07,
  partials: [
    [1760, 1, 120],
    [2640, 0.8, 150],
    [4150, 0.35, 220],
  ],
  noise: [1500, 6000, 1.6, 260],
});

// biome-ignore format: a bar to a line
const INTRO = [
  "A: . . . . . .",
  "A: . . . . . .",
  "E7: B4 - D5 C#5 B4 G#4",
  "A: A4 - - . E4 A4",
];

/** A call, the same call a step lower, and a way home from above. */
const VERSE = [
  "A: C#5 - C#5 - B4 C#5",
  "A: E5 - - - C#5 A4",
  "D: D5 - D5 - C#5 D5",
  "E7: B4 - - - E4 G#4",
  "E7: B4 - B4 - A4 B4",
  "E7: D5 - - - B4 G#4",
  "E7: E5 - D5 C#5 B4 D5",
  "A: C#5 - - - C#5 E5",
  "D: F#5 - F#5 - E5 D5",
  "A: E5 - - C#5 A4 C#5",
  "E7: B4 - D5 C#5,D5 B4 G#4",
  "A: A4 - - - . .",
];

/** Two long notes against three short ones, falling by steps, and then the song's highest note. */
const CHORUS = [
  "D: A5 - - F#5 - -",
  "D: A5 - G#5 - F#5 -",
  "A: E5 - - C#5 - -",
  "A: E5 - F#5 - E5 -",
  "E7: D5 - - B4 - -",
  "E7: D5 - E5 - D5 -",
  "A: C#5 - B4 - A4 -",
  "A: E5 - - - E5 G#5",
  "D: A5 - - F#5 - -",
  "Bm: B5 - A5 - F#5 -",
  "A: A5 - - E5 - -",
  "F#m: F#5 - E5 - C#5 -",
  "Bm: D5 - F#5 - E5 D5",
  "E7: B4 - E5 - G#5 -",
  "A: A5 - - - - -",
  "A: . . . . . .",
];

/** In the relative minor. */
const BRIDGE = [
  "F#m: F#4 - A4 - C#5 -",
  "C#m: E5 - - - C#5 -",
  "D: D5 - C#5 - A4 F#4",
  "A: E4 - - - . .",
  "Bm: F#4 - B4 - D5 -",
  "F#m: F#5 - - - C#5 -",
  "Bm: D5 - C#5 - B4 A4",
  "E7: G#4 - - - . .",
];

const RUN = [
  "A: A4 C#5 E5 A5 E5 C#5",
  "E7: B4 D5 E5 G#5 E5 D5",
  "F#m: A4 C#5 F#5 A5 F#5 C#5",
  "C#m: G#4 C#5 E5 G#5 E5 C#5",
  "D: F#5 E5 D5 C#5 D5 F#5",
  "A: E5 D5 C#5 B4 C#5 E5",
  "E7: D5,E5 D5,C#5 B4,C#5 B4,A4 G#4 B4",
  "A: A4 - - . E4 A4",
];

export const song: Song = {
  metre: "X.x.x.",
  pulseSeconds: { calm: 0.21, tight: 0.16 },
  scale: "A4 B4 C#5 D5 E5 F#5 G#5",
  chords: {
    A: "A2 E3 A3 C#4 E4",
    Bm: "B2 F#3 B3 D4 F#4",
    "C#m": "C#3 E3 G#3 C#4 E4",
    D: "D3 F#3 A3 D4 F#4",
    E7: "E2 B2 G#3 D4 E4",
    "F#m": "F#2 C#3 F#3 A3 C#4",
  },
  cadence: ["F#m", "D", "E7", "A"],
  gain: 1,
  instruments: { lead: GUITAR, strings: GUITAR, chime: BANDURRIA, tap: CASTANETS, thud: BOX },
  patterns: { strum: "D.dudu", pick: "023432", light: "0.t.t.", quiet: "0.2.3." },
  drums: [
    { instrument: CASTANETS, pattern: "X.rxrx", joins: 0, loudness: 0.4, pan: -0.5 },
    { instrument: BOX, pattern: "O...X.", joins: 0.3, loudness: 0.5 },
    { instrument: CLAP, pattern: "XxXxXx", joins: 0.6, loudness: 0.5, pan: 0.5 },
  ],
  sections: [
    { pattern: "strum", bars: INTRO },
    { pattern: "light", bars: VERSE },
    { pattern: "pick", bars: VERSE, harmony: GUITAR },
    { pattern: "strum", bars: CHORUS },
    { pattern: "quiet", bars: BRIDGE, isHushed: true },
    { pattern: "pick", bars: BRIDGE, tremolo: true },
    { pattern: "light", bars: RUN },
    { pattern: "strum", bars: VERSE },
    { pattern: "strum", bars: CHORUS, lead: BANDURRIA, tremolo: true, harmony: GUITAR },
  ],
};
