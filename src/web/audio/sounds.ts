// A sound for each thing that happens, in the music's own mode so that the two agree.

import type { Ending } from "../../engine/game.ts";
import { MAGIC_PIECE } from "../../engine/piece.ts";
import type { Rules } from "../../engine/rules.ts";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Cue } from "../render/cues.ts";
import { BREAKS_AT, intensityOf } from "../render/effects.ts";
import { type Note, pitchesOf, pitchOf, spread, UNPITCHED, type Voice } from "./notes.ts";
import { CHORDS } from "./song.ts";

/** A chain climbs this. One that outlasts it goes round the top octave again. */
const SCALE = pitchesOf("A4 B4 C5 D5 E5 F5 G5 A5 B5 C6 D6 E6 F6 G6 A6 B6 C7 D7 E7 F7 G7 A7");
const OCTAVE = 7;

function hit(voice: Voice, semitones: number, loudness: number, at = 0): Note {
  return { voice, pitch: UNPITCHED + semitones, at, loudness };
}

function bells(names: string, gap: number, loudness: number, at = 0): Note[] {
  return spread(pitchesOf(names), gap, { voice: "bell", at, loudness });
}

function strum(chord: readonly number[], at: number, length: number): Note[] {
  return spread(chord, 0.018, { voice: "string", at, loudness: 0.26, length });
}

export const MENU_SOUNDS = {
  move: [hit("tick", 3, 0.25)],
  accept: bells("E5 B5", 0.05, 0.16),
  effectsVolume: bells("E5", 0, 0.5),
  musicVolume: spread(CHORDS.Am, 0.018, { voice: "string", at: 0, loudness: 0.5, length: 0.3 }),
};

const CLOSE = [...strum(CHORDS.F, 0, 0.3), ...strum(CHORDS.E, 0.32, 1.2)];
const TRIUMPH = [...strum(CHORDS.C, 0, 1.4), ...bells("C5 E5 G5 C6 E6 G6", 0.07, 0.3)];

const ENDINGS: Record<Ending, Note[]> = {
  // The Andalusian cadence, falling as the jewels turn to stone.
  toppedOut: [
    hit("knock", -7, 0.8),
    ...[CHORDS.Am, CHORDS.G, CHORDS.F].flatMap((chord, index) => strum(chord, 0.1 + 0.24 * index, 0.24)),
    ...strum(CHORDS.E, 0.86, 1.6),
  ],
  outOfPieces: CLOSE,
  timeUp: CLOSE,
  solved: TRIUMPH,
  cleared: TRIUMPH,
  won: TRIUMPH,
};

export function soundOf(cue: Cue, rules: Rules): Note[] {
  const panOf = (column: number) => (column + 0.5) / rules.width - 0.5;
  const from = (column: number, notes: Note[]) => notes.map((note) => ({ ...note, pan: panOf(column) }));

  switch (cue.kind) {
    case "countdown":
      return cue.count > 0 ? bells("B4", 0, 0.28) : bells("E5 E6", 0, 0.24);
    case "enter":
      return cue.piece === MAGIC_PIECE ? bells("E6 A6 B6 E7 B6 E7", 0.06, 0.17) : [];
    case "slide":
      return from(cue.column, [hit("tick", cue.by, 0.42)]);
    case "blocked":
      return from(cue.column, [hit("knock", 9, 0.28)]);
    case "cycle":
      return from(
        cue.column,
        bells(cue.up ? "B5 E6" : "E6 B5", 0.035, 0.17).map((note) => ({ ...note, length: 0.03 })),
      );
    case "softDrop":
      return from(cue.column, [hit("tick", -9, 0.2)]);
    case "hardDrop":
      return from(cue.column, [hit("air", 0, 0.3), hit("knock", -5, 0.42)]);
    case "lock":
      if (cue.move.piece === MAGIC_PIECE)
        return [hit("air", -7, 0.4), ...bells("E7 B6 A6 E6 B5 A5 E5", 0.03, 0.2)];
      return from(cue.move.column, [hit("knock", 2, 0.42), hit("tick", 10, 0.16)]);
    case "step":
      return stepSound(cue.step, (BREAKS_AT * rules.timings.burst) / TICKS_PER_SECOND);
    case "level":
      return [...strum(CHORDS.Am, 0.2, 0.6), ...bells("A5 C6 E6 A6", 0.09, 0.24, 0.2)];
    case "danger":
      return cue.isNear
        ? [hit("knock", -9, 0.5, 0.15), hit("knock", -10, 0.4, 0.35), ...bells("F5 E5", 0.2, 0.14, 0.15)]
        : [];
    case "record":
      return bells("E5 A5 B5 E6 A6 B6 E7", 0.06, 0.24, 0.1);
    case "newBest":
      return bells("E5 G#5 B5 E6 G#6 B6 E7", 0.07, 0.26, 1.05);
    case "armed":
      return spread(SCALE.slice(cue.rows + 6, cue.rows + 8), 0.06, {
        voice: "bell",
        at: 0.25,
        loudness: 0.16,
      });
    case "attack":
      return [
        hit("air", 5, 0.5),
        ...strum(CHORDS.E, 0, 0.12),
        ...strum(CHORDS.E, 0.11, 0.3 + 0.06 * cue.rows),
      ];
    case "collision":
      return [hit("glass", -4, 0.35), hit("knock", -4, 0.5)];
    case "warning":
      return bells("F5 E5 F5 E5", 0.15, 0.24);
    case "floor":
      // A second, lower blow gives rising rows their weight.
      return cue.by > 0
        ? [hit("knock", -8, 0.7), hit("knock", -12 - Math.min(cue.by, 4), 0.6, 0.09), hit("air", -12, 0.3)]
        : [hit("glass", -9, 0.3), hit("knock", -3, 0.4)];
    case "round":
    case "emptied":
    case "placed":
    case "roundEnd":
    case "chainEnd":
    case "finish":
    case "seek":
    case "describe":
      return [];
    case "hint":
      return MENU_SOUNDS.accept;
    case "lastSecond":
      return bells("B5", 0, 0.22);
    case "over":
      return ENDINGS[cue.ending];
  }
}

/** A bell on the next note up, then breaking glass. Later steps gain a string under them, and a drum. */
function stepSound(step: number, breaksAt: number): Note[] {
  const past = Math.max(step - SCALE.length, 0);
  const pitch = SCALE[step - 1 - OCTAVE * Math.ceil(past / OCTAVE)] ?? pitchOf("A4");
  const intensity = intensityOf(step);
  const first: Note[] = [
    // The ear is keener to the high ones.
    { voice: "bell", pitch, at: 0, loudness: 0.6 * Math.min(2 ** ((pitchOf("C6") - pitch) / 18), 1) },
    hit("glass", Math.min(step, 8) - 4, 0.2 + 0.14 * intensity, breaksAt),
  ];
  if (step === 1) return first;
  return [
    ...first,
    { voice: "string", pitch: pitch - 12, at: 0, loudness: 0.4 * intensity, length: 0.35 },
    hit("knock", -6, 0.6 * intensity, breaksAt),
  ];
}
