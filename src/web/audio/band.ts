// Two guitars, a box and a pair of hands, who play the song one pulse at a time.
import { type Note, pitchOf, spread, UNPITCHED } from "./notes.ts";
import { CHORDS, type Section, SONG } from "./song.ts";

const PULSES_A_BAR = 12;
const STRESSED = [0, 3, 6, 8, 10];

/** A pulse, in seconds. */
const CALM = 0.225;
const TIGHT = 0.17;

/** The tension at which each joins in. */
const BOX_JOINS = 0.3;
const HANDS_JOIN = 0.6;
const STRUMMING_TAKES_OVER = 0.85;

/** Which string of the chord an arpeggio takes on each pulse. */
const ARPEGGIO = [0, 2, 3, 1, 3, 4, 0, 3, 1, 4, 2, 3];

const PULSES = SONG.flatMap(({ bars, hand, tremolo = false }) =>
  bars.flatMap(([first, second, tune]) =>
    tune
      .split(" ")
      .map((sign, beat) => ({ hand, tremolo, sign, beat, chord: CHORDS[beat < 6 ? first : second] })),
  ),
);
type Pulse = (typeof PULSES)[number];

export const SONG_PULSES = PULSES.length;

/** `tension` runs from 0, for a low stack, to 1 at the rim. */
export function pulseSeconds(tension: number): number {
  return CALM + (TIGHT - CALM) * tension;
}

export function notesOfPulse(count: number, tension: number): Note[] {
  const index = count % SONG_PULSES;
  const pulse = PULSES[index];
  if (pulse === undefined) return [];
  const seconds = pulseSeconds(tension);
  const hand = tension >= STRUMMING_TAKES_OVER ? "strum" : pulse.hand;
  return [
    ...tune(pulse, index, seconds),
    ...accompaniment(pulse, hand, seconds),
    ...percussion(pulse, tension),
  ];
}

function tune({ sign, beat, tremolo }: Pulse, index: number, seconds: number): Note[] {
  const lead = { voice: "string", at: 0, pan: 0.25 } as const;
  if (tremolo) {
    const held = PULSES.findLast((pulse, at) => at <= index && pulse.sign !== "-")?.sign ?? ".";
    if (held === ".") return [];
    const plucks = spread(Array(3).fill(pitchOf(held)), seconds / 3, {
      ...lead,
      loudness: 0,
      length: seconds / 3,
    });
    return plucks.map((note, finger) => ({
      ...note,
      loudness: finger === 0 && sign !== "-" ? 0.7 : 0.46 - 0.05 * finger,
    }));
  }
  if (sign === "-" || sign === ".") return [];
  const pitches = sign.split(",").map(pitchOf);
  const pulses = PULSES.findIndex((pulse, at) => at > index && pulse.sign !== "-") - index;
  const gap = seconds / pitches.length;
  return spread(pitches, gap, {
    ...lead,
    loudness: STRESSED.includes(beat) ? 0.9 : 0.68,
    length: gap * pulses + 0.03,
  });
}

function accompaniment({ chord, beat }: Pulse, hand: Section["hand"], seconds: number): Note[] {
  const second = { voice: "string", at: 0, pan: -0.3 } as const;
  const toNextChord = (PULSES_A_BAR / 2 - (beat % 6)) * seconds;
  const isStressed = STRESSED.includes(beat);
  const startsChord = beat % 6 === 0;

  if (hand === "arpeggio") {
    const pitch = chord[ARPEGGIO[beat] ?? 0] ?? 0;
    return [{ ...second, pitch, loudness: startsChord ? 0.6 : 0.34, length: toNextChord }];
  }
  if (hand === "thumb") {
    const strings = startsChord ? chord.slice(0, 1) : isStressed ? chord.slice(2) : [];
    return spread(strings, 0.014, { ...second, loudness: startsChord ? 0.62 : 0.22, length: toNextChord });
  }
  // Down across every string on a stress, and a light flick back up to lead into the long ones.
  if (isStressed) {
    const length = (beat < 6 ? 3 : 2) * seconds;
    return spread(chord, 0.011, { ...second, loudness: startsChord ? 0.36 : 0.27, length });
  }
  const leadsIn = beat % 3 === 2;
  return leadsIn
    ? spread(chord.slice(2).reverse(), 0.008, { ...second, loudness: 0.17, length: seconds })
    : [];
}

function percussion({ beat }: Pulse, tension: number): Note[] {
  const isStressed = STRESSED.includes(beat);
  const notes: Note[] = [];
  if (tension >= BOX_JOINS && isStressed) {
    const pitch = beat % 6 === 0 ? UNPITCHED - 2 : UNPITCHED + 5;
    notes.push({ voice: "knock", pitch, at: 0, loudness: 0.55 * tension });
  }
  if (tension >= HANDS_JOIN) {
    const pitch = isStressed ? UNPITCHED + 2 : UNPITCHED - 2;
    notes.push({ voice: "clap", pitch, at: 0, loudness: (isStressed ? 0.6 : 0.25) * tension, pan: 0.5 });
  }
  return notes;
}
