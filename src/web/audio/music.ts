// The place in the song, which outlasts every game and menu, and the booking of its notes.
import { HOLDS_FROM_STEP, louder, notesOfPulse, pulseAt, pulseSeconds, strum } from "./band.ts";
import { dampNotes, playNotes } from "./mixer.ts";
import { type Note, UNPITCHED } from "./notes.ts";
import type { Score } from "./song.ts";

/** How often `playMusic` is to be called. */
export const MUSIC_TIMER_MS = 100;

// In seconds. Notes are booked ahead, so that a busy page does not make them late.
const AHEAD = 0.3;
const LEAD_IN = 0.03;
const LAST_CHORD = 1.2;
const GAME_OVER_REST = 2.6;

/** The most that the tension changes in a pulse, so that the tempo never jumps. */
const TENSION_STEP = 0.07;
const QUIET_TENSION = -0.35;

export interface Music {
  /** The song that is heard, and the one that should be. Both are null until the first has been fetched. */
  score: Score | null;
  wanted: Score | null;
  /** How near a game's stack is to the rim, from 0 to 1. Null when no game is on. */
  danger: number | null;
  chain: number;
  tension: number;
  pulse: number;
  /** When that pulse is due. This time and the next are the context's. */
  due: number;
  restsUntil: number;
}

export function createMusic(): Music {
  return { score: null, wanted: null, danger: null, chain: 0, tension: 0, pulse: 0, due: 0, restsUntil: 0 };
}

export function startWantedSong(music: Music): void {
  if (music.score?.song === music.wanted?.song) return;
  music.score = music.wanted;
  music.pulse = 0;
}

/** The quiet arrangement starts and ends at once. All other changes are gradual. */
function nextTension({ danger, tension }: Music): number {
  const from = danger === null ? Math.min(tension, 0) : Math.max(tension, 0);
  return from + Math.min(Math.max((danger ?? QUIET_TENSION) - from, -TENSION_STEP), TENSION_STEP);
}

/** Books the pulses that are nearly due. */
export function playMusic(music: Music, bus: AudioNode): void {
  const now = bus.context.currentTime;
  if (now < music.restsUntil) return;
  // After a silence it goes on from where it was, and does not rush to catch up.
  if (music.due < now) music.due = now + LEAD_IN;
  while (music.score && music.due < now + AHEAD) {
    const { score } = music;
    music.tension = nextTension(music);
    const seconds = pulseSeconds(score.song, music.tension);
    // A song ends at a bar line with its own cadence, but never in the middle of a chain.
    if (music.wanted?.song !== score.song && pulseAt(score, music.pulse).beat === 0 && music.chain < 2) {
      const { leading, home, song } = score;
      const close = [
        ...strum(score, leading, 0, 2 * seconds),
        ...strum(score, home, 2 * seconds, LAST_CHORD),
      ];
      playNotes(bus, louder(close, song.gain * (music.danger === null ? 0.8 : 1.5)), music.due);
      music.due += 2 * seconds + LAST_CHORD;
      startWantedSong(music);
    } else {
      playNotes(bus, notesOfPulse(score, music.pulse++, music), music.due);
      music.due += seconds;
    }
  }
}

/** Stops the band dead. It will go on from the start of the bar that it was in. */
function breakOff(music: Music, bus: AudioNode): void {
  dampNotes(bus);
  if (music.score) music.pulse -= pulseAt(music.score, music.pulse).beat;
  music.due = 0;
}

/** Leaves room for a game's last chords. */
export function restMusic(music: Music, bus: AudioNode): void {
  breakOff(music, bus);
  music.restsUntil = bus.context.currentTime + GAME_OVER_REST;
}

/** A short chain ends with an accent on the song's own chord. A long one has held the leading chord, and ends on the tonic. */
export function landChain(music: Music, bus: AudioNode): void {
  const { score, chain } = music;
  const now = bus.context.currentTime;
  music.chain = 0;
  if (score === null || chain < 2) return;
  const { song, home } = score;
  const loudness = Math.min(0.15 + 0.05 * chain, 0.7);
  const notes: Note[] = [{ instrument: song.instruments.thud, pitch: UNPITCHED - 4, at: 0, loudness }];
  if (chain < HOLDS_FROM_STEP) {
    // The count is of the pulses booked, which are ahead of the one that is heard.
    const heard = music.pulse - Math.ceil((music.due - now) / pulseSeconds(song, music.tension));
    notes.push(...strum(score, pulseAt(score, Math.max(heard, 0)).chord, 0, 0.25, loudness));
  } else {
    breakOff(music, bus);
    music.due = now + LAST_CHORD;
    notes.push(
      ...strum(score, [...home, ...home.slice(2).map((pitch) => pitch + 12)], 0, LAST_CHORD, loudness),
    );
  }
  playNotes(bus, louder(notes, song.gain), now);
}
