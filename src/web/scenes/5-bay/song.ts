// Alegrías in C major and twelve pulses, for a flute, a guitar and clapping hands.
import { BOX, CLAP, GUITAR } from "../../audio/instruments.ts";
import type { Song } from "../../audio/song.ts";
import { type Instrument, noiseBetween } from "../../audio/synthesis.ts";

/** Three harmonics and the player's breath, which is strongest as a note starts. A long note gains a vibrato. */
const FLUTE: Instrument = {
  seconds: 2,
  roots: [67, 76, 85],
  level: 0.45,
  length: 0.16,
  voice(hertz) {
    const breath = noiseBetween(hertz, 4 * hertz);
    return (time) => {
      const vibrato = Math.min(time * time * 3, 1) * Math.sin(32 * time);
      const phase = 2 * Math.PI * hertz * (time + 0.0002 * vibrato);
      const tone = Math.sin(phase) + 0.3 * Math.sin(2 * phase) + 0.12 * Math.sin(3 * phase);
      const swell = (Math.min(time / 0.035, 1) * (1 + 0.08 * vibrato)) / (1 + 0.4 * time);
      return swell * (tone + breath() * (0.12 + 0.02 / (0.02 + time)));
    };
  },
};

/** Cupped hands, which are duller and softer. */
const SOFT_CLAP: Instrument = {
  seconds: 0.09,
  voice() {
    const palms = noiseBetween(400, 1100);
    return (time) => palms() * Math.exp(-60 * time);
  },
};

// biome-ignore format: a bar to a line
const INTRO = [
  "C: . . . . . . . . . . . .",
  "C G7: . . . . . . . . G4 - A4 B4",
];

/** A call, its answer a step lower, and the call again, which now reaches the octave. */
const VERSE = [
  "C: E5 - - G5 - - G5 - A5 - G5 -",
  "C G7: E5 - D5 C5 - E5 D5 - - - . .",
  "G7: D5 - - F5 - - F5 - G5 - F5 -",
  "G7 C: D5 - C5 B4 - D5 C5 - - - . .",
  "C: E5 - - G5 - - C6 - B5 - A5 G5",
  "F: A5 - - F5 - A5 C6 - - - A5 -",
  "C G7: G5 - - E5 - G5 F5 - D5 - B4 D5",
  "C: C5 - - - - - . . . . . .",
];

/** Four quick notes and a leap, three times down the scale. */
const CHORUS = [
  "F: A5 A5 A5 A5 - F5 C6 - A5 - F5 -",
  "C: G5 G5 G5 G5 - E5 C6 - G5 - E5 -",
  "G7: F5 F5 F5 F5 - D5 B5 - A5 - G5 F5",
  "C: E5 - F5,E5 D5 - E5 G5 - - - . .",
  "F: A5 A5 A5 A5 - F5 C6 - A5 - F5 -",
  "C Am: G5 G5 G5 G5 - C6 E6 - D6 - C6 -",
  "Dm G7: D6 - - A5 - C6 B5 - G5 - A5 B5",
  "C: C6 - - - - - . . . . . .",
];

/** The slow passage in the minor, for which the hands stop. */
const SILENCIO = [
  "Am: E5 - - - - - A5 - - - B5 C6",
  "Em: B5 - - - - - G5 - - - E5 -",
  "F: A5 - - - - - F5 - G5 - A5 -",
  "C: G5 - - - - - E5 - - - . .",
  "Dm Am: F5 - - A5 - - E5 - - - C5 -",
  "Dm G7: D5 - - F5 - - G5 - - - . .",
];

const RUN = [
  "C G7: E4 G4 C5 E4 G4 C5 F4 G4 B4 D5 B4 G4",
  "G7 C: F4 G4 B4 F4 G4 B4 E4 G4 C5 E5 C5 G4",
  "F C: A4 C5 F5 A4 C5 F5 E5 D5 C5 G4 C5 E5",
  "G7 C: D5,E5 F5,E5 D5,C5 B4 A4 B4 C5 - G4 - A4 B4",
];

export const song: Song = {
  metre: "X..x..x.x.x.",
  pulseSeconds: { calm: 0.205, tight: 0.158 },
  scale: "C4 D4 E4 F4 G4 A4 B4",
  chords: {
    C: "C3 E3 G3 C4 E4",
    Dm: "D3 F3 A3 D4 F4",
    Em: "E2 B2 E3 G3 B3",
    F: "F2 C3 F3 A3 C4",
    G7: "G2 D3 F3 B3 D4",
    Am: "A2 E3 A3 C4 E4",
  },
  cadence: ["Am", "F", "G7", "C"],
  gain: 0.95,
  instruments: { lead: FLUTE, strings: GUITAR, chime: FLUTE, tap: SOFT_CLAP, thud: BOX },
  patterns: { strum: "D.ud.uDudud.", pick: "023432032414", light: "0.tt..0.t.t.", quiet: "0..3..0.2.4." },
  drums: [
    { instrument: CLAP, pattern: "X..X..X.X.X.", joins: 0, loudness: 0.4, pan: 0.5 },
    { instrument: SOFT_CLAP, pattern: ".XX.XX.X.X.X", joins: 0, loudness: 0.28, pan: -0.5 },
    { instrument: BOX, pattern: "O..X..O.X.X.", joins: 0.3, loudness: 0.5 },
    { instrument: CLAP, pattern: ".xr.xr.x.x.r", joins: 0.6, loudness: 0.55, pan: -0.5 },
  ],
  sections: [
    { pattern: "strum", bars: INTRO },
    { pattern: "light", bars: VERSE },
    { pattern: "strum", bars: CHORUS },
    { pattern: "pick", bars: SILENCIO, isHushed: true },
    { pattern: "light", bars: RUN, lead: GUITAR },
    { pattern: "pick", bars: VERSE, harmony: GUITAR },
    { pattern: "strum", bars: CHORUS, harmony: FLUTE },
  ],
};
