// A sound for each thing that happens, in the key and the instruments of the song, so that the two agree.

import { MAGIC_PIECE } from "../../engine/piece.ts";
import { type Rules, TICKS_PER_SECOND } from "../../engine/rules.ts";
import { chordNotes, degreeOf, strum } from "../audio/band.ts";
import { AIR, GLASS } from "../audio/instruments.ts";
import { type Note, spread, UNPITCHED } from "../audio/notes.ts";
import type { Chord, Score } from "../audio/song.ts";
import type { Instrument } from "../audio/synthesis.ts";
import type { Cue } from "../render/cues.ts";
import { BREAKS_AT, intensityOf } from "../render/effects.ts";
import { BIG_CHAINS } from "../scenes/picture.ts";

/** The C above middle C. */
const C5 = 72;

function hit(instrument: Instrument, semitones: number, loudness: number, at = 0): Note {
  return { instrument, pitch: UNPITCHED + semitones, at, loudness };
}

/** Up a chord from C5, on the song's chime. */
function arpeggio(
  { song }: Score,
  chord: Chord,
  count: number,
  gap: number,
  loudness: number,
  at = 0,
): Note[] {
  return spread(chordNotes(chord, C5).slice(0, count), gap, {
    instrument: song.instruments.chime,
    at,
    loudness,
  });
}

export function soundOf(cue: Cue, rules: Rules, score: Score): Note[] {
  const { song, cadence, leading, home, triumph } = score;
  const { chime, tap, thud } = song.instruments;
  const from = (column: number, notes: Note[]) =>
    notes.map((note) => ({ ...note, pan: (column + 0.5) / rules.width - 0.5 }));
  /** Degrees of the scale: 7 and 14 are tonics, and 4 and 11 are fifths. */
  const chimes = (degrees: number[], gap: number, loudness: number, at = 0) =>
    spread(
      degrees.map((degree) => degreeOf(score, degree)),
      gap,
      { instrument: chime, at, loudness },
    );

  switch (cue.kind) {
    case "countdown":
      return cue.count > 0 ? chimes([4], 0, 0.28) : chimes([7, 14], 0, 0.24);
    case "enter":
      return cue.piece === MAGIC_PIECE ? chimes([7, 10, 11, 14, 11, 14], 0.06, 0.17) : [];
    case "slide":
      return from(cue.column, [hit(tap, cue.by, 0.42)]);
    case "blocked":
      return from(cue.column, [hit(thud, 9, 0.28)]);
    case "cycle":
      return from(
        cue.column,
        chimes(cue.up ? [11, 14] : [14, 11], 0.035, 0.2).map((note) => ({ ...note, length: 0.03 })),
      );
    case "softDrop":
      return from(cue.column, [hit(tap, -9, 0.2)]);
    case "hardDrop":
      return from(cue.column, [hit(AIR, 0, 0.3), hit(thud, -5, 0.42)]);
    case "lock":
      if (cue.move.piece === MAGIC_PIECE)
        return [hit(AIR, -7, 0.4), ...chimes([18, 17, 14, 11, 10, 7], 0.03, 0.2)];
      return from(cue.move.column, [hit(thud, 2, 0.42), hit(tap, 10, 0.16)]);
    case "step":
      return stepSound(score, cue.step, (BREAKS_AT * rules.timings.burst) / TICKS_PER_SECOND);
    case "emptied":
      // Two octaves of the scale in one sweep, and the home chord left ringing above them.
      return [
        hit(AIR, -10, 0.4),
        ...chimes([...Array(14).keys()], 0.04, 0.2, 0.1),
        ...strum(score, home, 0.66, 0.6),
        ...chimes([14, 11, 14], 0.12, 0.34, 0.66),
      ];
    case "level":
      return chimes([7, 9, 11, 14], 0.09, 0.26, 0.2);
    case "danger":
      return cue.isNear
        ? [hit(thud, -9, 0.5, 0.15), hit(thud, -10, 0.4, 0.35), ...chimes([8, 7], 0.2, 0.14, 0.15)]
        : [];
    case "record":
      return chimes([7, 10, 11, 14, 17, 18], 0.06, 0.24, 0.1);
    case "newBest":
      return arpeggio(score, triumph, 7, 0.07, 0.26, 1.05);
    case "armed":
      return chimes([cue.rows + 9, cue.rows + 10], 0.06, 0.16, 0.25);
    case "attack":
      return [
        hit(AIR, 5, 0.5),
        ...strum(score, home, 0, 0.12),
        ...strum(score, home, 0.11, 0.3 + 0.06 * cue.rows),
      ];
    case "collision":
      return [hit(GLASS, -4, 0.35), hit(thud, -4, 0.5)];
    case "warning":
      return chimes([8, 7, 8, 7], 0.15, 0.24);
    case "floor":
      // A second, lower blow gives rising rows their weight.
      return cue.by > 0
        ? [hit(thud, -8, 0.7), hit(thud, -12 - Math.min(cue.by, 4), 0.6, 0.09), hit(AIR, -12, 0.3)]
        : [hit(GLASS, -9, 0.3), hit(thud, -3, 0.4)];
    // The music itself marks the end of a chain.
    case "chainEnd":
    case "round":
    case "placed":
    case "roundEnd":
    case "finish":
    case "seek":
    case "describe":
      return [];
    case "hint":
      return chimes([7, 11], 0.05, 0.16);
    case "lastSecond":
      return chimes([11], 0, 0.22);
    case "over":
      // The song's cadence falls as the jewels turn to stone.
      if (cue.ending === "toppedOut")
        return [
          hit(thud, -7, 0.8),
          ...cadence.flatMap((chord, index) =>
            strum(score, chord, 0.1 + 0.25 * index, chord === home ? 1.6 : 0.24),
          ),
        ];
      return cue.ending === "outOfPieces" || cue.ending === "timeUp"
        ? [...strum(score, leading, 0, 0.3), ...strum(score, home, 0.32, 1.2)]
        : [...strum(score, triumph, 0, 1.4), ...arpeggio(score, triumph, 6, 0.07, 0.3)];
  }
}

/** A chime on the next note up, then breaking glass. Later steps gain a string under them, and a drum. */
function stepSound(score: Score, step: number, breaksAt: number): Note[] {
  const { chime, strings, thud } = score.song.instruments;
  const pitch = degreeOf(score, step - 1);
  const intensity = intensityOf(step);
  const notes: Note[] = [
    // The ear is keener to the high ones.
    { instrument: chime, pitch, at: 0, loudness: 0.6 * Math.min(2 ** ((C5 + 12 - pitch) / 18), 1) },
    hit(GLASS, Math.min(step, 8) - 4, 0.2 + 0.14 * intensity, breaksAt),
  ];
  if (step > 1)
    notes.push(
      { instrument: strings, pitch: pitch - 12, at: 0, loudness: 0.4 * intensity, length: 0.35 },
      hit(thud, -6, 0.6 * intensity, breaksAt),
    );
  // Each step that the scene answers has a longer run and a deeper blow than the one before.
  const rank = BIG_CHAINS.filter((big) => big <= step).length;
  if (BIG_CHAINS.some((big) => big === step))
    notes.push(
      hit(thud, -5 - 2 * rank, 0.6),
      hit(AIR, -4 * rank, 0.3),
      ...arpeggio(score, score.leading, 1 + 2 * rank, 0.04, 0.2 + 0.03 * rank, 0.17),
    );
  return notes;
}
