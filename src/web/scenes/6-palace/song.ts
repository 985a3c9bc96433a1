// Two guitars in twelve pulses, in the Andalusian mode on E: Phrygian, with a major chord to come home to.
import { BELL, BOX, CLAP, GUITAR, TICK } from "../../audio/instruments.ts";
import type { Song } from "../../audio/song.ts";

const CALL = [
  "E F: E4 - - - - - F4 - A4 - F4 -",
  "E E: E4 - - - - - . . . . . .",
  "G F: B4 - - G4 - - A4 - G4 - F4 -",
  "E E: E4 - - - - - . . E4 - G#4 B4",
];

/** Twice down the Andalusian cadence. */
const VERSE = [
  "Am Am: A4 - B4 C5 - E5 D5 - C5 - B4 A4",
  "G G: B4 - - G4 - A4 B4 - D5 - C5 B4",
  "F F: A4 - - F4 - G4 A4 - C5 - B4 A4",
  "E E: G#4 - F4,G#4 E4 - - . . E4 - G#4 B4",
  "Am Am: C5 - D5 E5 - A5 G5 - E5 - D5 C5",
  "G G: D5 - - B4 - C5 D5 - G5 - F5 D5",
  "Dm F: F5 - E5 D5 - C5 A4 - C5 - B4 A4",
  "E E: G#4 A4,G#4 F4 E4 - - - - . . . .",
];

/** The guitarist's own running passage. */
const FALSETA = [
  "Dm Dm: D4 F4 A4 D5 A4 F4 E5 D5 C5 D5 A4 F4",
  "Am Am: E4 A4 B4 C5 B4 A4 D5 C5 B4 C5 A4 E4",
  "F F: F4 A4 C5 F5 C5 A4 G5 F5 E5 F5 D5 C5",
  "E E: B4 C5,B4 A4 G#4 A4 B4 E5 - B4 - G#4 -",
  "Dm G: F5 E5 D5 A4 D5 F5 G5 F5 D5 B4 D5 F5",
  "C F: E5 D5 C5 G4 C5 E5 F5 E5 C5 A4 C5 E5",
  "Dm F: D5 C5 B4 A4 B4 C5 A4,B4 C5,B4 A4,G4 F4,G4 A4,G4 F4",
  "E G7: E4 - - - - - . . G4 - A4 B4",
];

/** Out into C major, and back. */
const CHANGE = [
  "C C: C5 - - - - - E5 - - - G5 -",
  "G7 G7: F5 - - - - - D5 - - - B4 -",
  "C Am: E5 - - G5 - - A5 - - - E5 -",
  "G G: G5 - - - - - D5 - - - . .",
  "F F: A5 - - - - - G5 - F5 - E5 -",
  "Dm Am: F5 - - D5 - - E5 - - - C5 -",
  "G F: D5 - - B4 - - C5 - B4 - A4 -",
  "E E: B4 - - - - - G#4 - - - . .",
];

/** A second verse, higher and bolder. */
const ANSWER = [
  "Am Am: E5 - - E5 F5 E5 C5 - A4 - B4 C5",
  "Dm G: D5 - - F5 E5 D5 B4 - G4 - A4 B4",
  "C F: C5 - - E5 D5 C5 A4 - F4 - G4 A4",
  "E E: B4 - C5,B4 G#4 - - . . B4 - C5 D5",
  "Am G: E5 - A5 E5 - C5 D5 - G5 - D5 B4",
  "F E: C5 - F5 C5 - A4 B4 - E5 - B4 G#4",
  "Dm F: A4 B4 C5 D5 E5 F5 A5 - G5 - F5 -",
  "E E: E5 F5,E5 D5 E5 - - . . B4 - E5 G#5",
];

const CLOSE = [
  "Am G: A5 G5 F5 E5 D5 C5 G5 F5 E5 D5 C5 B4",
  "F E: F5,E5 D5,C5 B4,A4 C5,B4 A4,G#4 F4 E4 - - - . .",
];

export const song: Song = {
  metre: "X..x..X.x.x.",
  pulseSeconds: { calm: 0.225, tight: 0.17 },
  scale: "E4 F4 G4 A4 B4 C5 D5",
  chords: {
    Am: "A2 E3 A3 C4 E4",
    G: "G2 D3 G3 B3 D4",
    G7: "G2 D3 F3 B3 D4",
    F: "F2 C3 F3 A3 C4",
    E: "E2 B2 E3 G#3 B3",
    Dm: "D3 F3 A3 D4 F4",
    C: "C3 E3 G3 C4 E4",
  },
  cadence: ["Am", "G", "F", "E"],
  gain: 1,
  instruments: { lead: GUITAR, strings: GUITAR, chime: BELL, tap: TICK, thud: BOX },
  patterns: { strum: "D.ud.uD.d.du", pick: "023134031423", light: "0..t..0.t.t.", quiet: "0..3..0.2.3." },
  drums: [
    { instrument: BOX, pattern: "O..X..O.X.X.", joins: 0.3, loudness: 0.5 },
    { instrument: CLAP, pattern: "XxxXxxXxXxXx", joins: 0.6, loudness: 0.6, pan: 0.5 },
  ],
  sections: [
    { pattern: "strum", bars: CALL },
    { pattern: "pick", bars: VERSE },
    { pattern: "light", bars: FALSETA },
    { pattern: "pick", bars: CHANGE, tremolo: true },
    { pattern: "strum", bars: ANSWER },
    { pattern: "strum", bars: CLOSE },
  ],
};
