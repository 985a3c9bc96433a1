// How a scene's `song.ts` is written, and its reader. Every pattern has one sign for each pulse of a bar.
import { itemAt } from "../../engine/lists.ts";
import { pitchesOf, pitchOf } from "./notes.ts";
import type { Instrument } from "./synthesis.ts";

export interface Song {
  /** `X` is a strong pulse, `x` a stressed one, and a dot any other. */
  readonly metre: string;
  /** With a low stack, and with one at the rim. */
  readonly pulseSeconds: { readonly calm: number; readonly tight: number };
  /** The mode's seven notes, from the tonic up. A chain's steps climb them. */
  readonly scale: string;
  /** Five notes each, from the bass up. */
  readonly chords: Readonly<Record<string, string>>;
  /** The four chords that lead to the tonic. A long chain waits on the third chord, and lands on the last. */
  readonly cadence: readonly [string, string, string, string];
  /** The chord for a win, if the home chord is a minor one. */
  readonly triumph?: string;
  /** Makes it as loud as the other songs. `npm run bench -- sound` measures that. */
  readonly gain: number;
  /** `lead` has the tune and `strings` the chords. The game's own sounds use all but `lead`. */
  readonly instruments: Readonly<Record<"lead" | "strings" | "chime" | "tap" | "thud", Instrument>>;
  /**
   * How the chords are played. A digit picks one string, `t` the top three, `D` and `d` strum down hard and
   * lightly, and `u` flicks up. Danger brings in `strum`, and menus have `quiet`.
   */
  readonly patterns: Readonly<Record<"strum" | "pick" | "light" | "quiet", string>>;
  readonly drums: readonly Drum[];
  readonly sections: readonly Section[];
}

export interface Drum {
  readonly instrument: Instrument;
  /** `O` is a low stroke, `X` a high one, `x` a soft one, and `r` a roll. */
  readonly pattern: string;
  /** For an instrument that has a pitch: the note of every stroke. */
  readonly pitch?: string;
  /** The tension at which it joins in, from 0 to 1. */
  readonly joins: number;
  readonly loudness: number;
  readonly pan?: number;
}

interface Section {
  readonly pattern: keyof Song["patterns"];
  /**
   * Each is its chords, which share the bar equally, then a colon and the tune. In the tune a dash holds a note, a
   * dot is a rest, and a comma splits a pulse in two.
   */
  readonly bars: readonly string[];
  /** Takes the tune from the song's own lead. */
  readonly lead?: Instrument;
  /** Plays a note of the chord under each stressed note of the tune. */
  readonly harmony?: Instrument;
  /** Keeps long notes alive by plucking them again and again. */
  readonly tremolo?: boolean;
  /** The drums rest, unless there is danger. */
  readonly isHushed?: boolean;
}

export type Chord = readonly number[];

export interface Pulse {
  readonly section: Section;
  /** Its place in the bar, from 0. */
  readonly beat: number;
  readonly chord: Chord;
  /** The pulses until the next chord, with this one. */
  readonly chordLasts: number;
  /** The notes of the tune that sound in it. */
  readonly tune: readonly number[];
  /** The pulses that they last, or 0 if they are held from the pulse before. */
  readonly tuneLasts: number;
}

/** A song that has been read. */
export interface Score {
  readonly song: Song;
  readonly pulses: readonly Pulse[];
  readonly scale: readonly number[];
  readonly cadence: readonly Chord[];
  /** The cadence's last two chords. */
  readonly leading: Chord;
  readonly home: Chord;
  readonly triumph: Chord;
}

export function readSong(song: Song): Score {
  const chords = new Map(Object.entries(song.chords).map(([name, notes]) => [name, pitchesOf(notes)]));

  function chordOf(name: string): Chord {
    const chord = chords.get(name);
    if (chord === undefined) throw new RangeError(`${name} is not a chord`);
    return chord;
  }

  function readBar(bar: string, section: Section): Pulse[] {
    const [names = [], signs = []] = bar.split(": ").map((half) => half.split(" "));
    const each = signs.length / names.length;
    let tune: number[] = [];
    return signs.map((sign, beat) => {
      if (sign === "-") tune = tune.slice(-1);
      else tune = sign === "." ? [] : sign.split(",").map(pitchOf);
      let tuneLasts = Number(sign !== "-");
      while (tuneLasts > 0 && signs[beat + tuneLasts] === "-") tuneLasts++;
      const chord = chordOf(itemAt(names, Math.floor(beat / each)));
      return { section, beat, chord, chordLasts: each - (beat % each), tune, tuneLasts };
    });
  }

  return {
    song,
    pulses: song.sections.flatMap((section) => section.bars.flatMap((bar) => readBar(bar, section))),
    scale: pitchesOf(song.scale),
    cadence: song.cadence.map(chordOf),
    leading: chordOf(song.cadence[2]),
    home: chordOf(song.cadence[3]),
    triumph: chordOf(song.triumph ?? song.cadence[3]),
  };
}

export function instrumentsOf({ instruments, drums, sections }: Song): Instrument[] {
  return [
    ...Object.values(instruments),
    ...drums.map(({ instrument }) => instrument),
    ...sections.flatMap(({ lead, harmony }) => [lead ?? [], harmony ?? []].flat()),
  ];
}
