import { createGame, type Game, type GameEvent, type Input } from "./game.ts";
import type { Rules } from "./rules.ts";
import { tick } from "./tick.ts";

// An input is one byte: five bits for the ticks since the byte before, then three for its place in this list.
// Stored replays hold these bytes, so none of this may change.
const INPUTS: readonly Input[] = ["left", "right", "cycleUp", "cycleDown", "softDrop", "hardDrop"];
const NOTHING = 7;
const LONGEST_GAP = 31;

const MOST_ON_ONE_TICK = 1000;

/** The inputs of a game, as the engine got them: key repeat has already happened. */
export interface Tape {
  readonly inputs: ArrayLike<number>;
  /** How many ticks were played, the countdown's among them. */
  readonly ticks: number;
}

/** All that decides a game. */
export interface Recording extends Tape {
  readonly rules: Rules;
  readonly seed: number;
}

export interface Recorder extends Recording {
  readonly inputs: number[];
  ticks: number;
  /** The tick of the latest byte. */
  lastAt: number;
}

/** A place in a recording. It is plain data, so a copy of it plays on by itself. */
export interface Playback {
  readonly game: Game;
  ticks: number;
  /** How many bytes have been read, and the tick of the latest. */
  read: number;
  lastAt: number;
}

/** True if every byte is an input, and no tick has more than any hand could make. */
export function isSoundTape(bytes: Iterable<number>): boolean {
  let onOneTick = 0;
  for (const byte of bytes) {
    onOneTick = byte >> 3 === 0 ? onOneTick + 1 : 1;
    const isInput = (byte & 7) < INPUTS.length || (byte & 7) === NOTHING;
    if (!isInput || onOneTick > MOST_ON_ONE_TICK) return false;
  }
  return true;
}

/** Call once for each tick. */
export function record(recorder: Recorder, inputs: readonly Input[]): void {
  for (const input of inputs) {
    for (; recorder.ticks - recorder.lastAt > LONGEST_GAP; recorder.lastAt += LONGEST_GAP) {
      recorder.inputs.push((LONGEST_GAP << 3) | NOTHING);
    }
    recorder.inputs.push(((recorder.ticks - recorder.lastAt) << 3) | INPUTS.indexOf(input));
    recorder.lastAt = recorder.ticks;
  }
  recorder.ticks++;
}

/** One that goes on from this place, and forgets what came after it. */
export function recorderAt({ rules, seed, inputs }: Recording, { ticks, read, lastAt }: Playback): Recorder {
  return {
    rules,
    seed,
    inputs: Array.from({ length: read }, (_, index) => inputs[index] ?? 0),
    ticks,
    lastAt,
  };
}

export function startPlayback({ rules, seed }: Recording): Playback {
  return { game: createGame(rules, seed), ticks: 0, read: 0, lastAt: 0 };
}

/** The inputs of the next tick, which the caller then plays. */
export function readTick(playback: Playback, { inputs: bytes }: Tape): Input[] {
  const inputs: Input[] = [];
  while (playback.read < bytes.length) {
    const byte = bytes[playback.read] ?? 0;
    if (playback.lastAt + (byte >> 3) > playback.ticks) break;
    playback.lastAt += byte >> 3;
    playback.read++;
    const input = INPUTS[byte & 7];
    if (input) inputs.push(input);
  }
  playback.ticks++;
  return inputs;
}

export function playNextTick(playback: Playback, tape: Tape): GameEvent[] {
  return tick(playback.game, readTick(playback, tape));
}

/** Plays on to the end of the tape, or until `isThere`. */
export function playOn(playback: Playback, tape: Tape, isThere?: (playback: Playback) => boolean): Playback {
  while (playback.ticks < tape.ticks && !isThere?.(playback)) playNextTick(playback, tape);
  return playback;
}

/** The place where a piece has just entered, when this many have locked before it. */
export function startOfPiece(recording: Recording, locked: number): Playback {
  const hasEntered = ({ game }: Playback) => game.pieces === locked && game.phase.kind === "falling";
  return playOn(startPlayback(recording), recording, hasEntered);
}
