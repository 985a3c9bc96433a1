import type { GameEvent, Input } from "../engine/game.ts";
import type { InputsByWell } from "../engine/match.ts";
import type { GameSpec } from "../engine/rules.ts";
import { createState, type GameState, soloGame, tickState } from "../engine/state.ts";

// An input is one byte: five bits for the ticks since the byte before, then three for its place in this list.
// A tick starts with the first well's inputs, and each `nextWell` passes on to the well after. Stored replays hold
// these bytes, so none may change.
const SIGNS = [
  "left",
  "right",
  "cycleUp",
  "cycleDown",
  "softDrop",
  "hardDrop",
  "attack",
  "nextWell",
] as const;

/** This one byte means nothing but a wait of the longest gap. */
const WAIT = 0xff;
const MAX_GAP = 31;

const MAX_BYTES_A_TICK = 1000;

/** The inputs of a game, as the engine got them: key repeat has already happened. */
export interface Tape {
  readonly inputs: ArrayLike<number>;
  /** How many ticks were played, the countdown's among them. */
  readonly ticks: number;
}

/** All that decides a game. */
export interface Recording extends GameSpec, Tape {
  readonly seed: number;
}

export interface Recorder extends Recording {
  readonly inputs: number[];
  ticks: number;
  /** The tick of the latest byte. */
  lastAt: number;
}

/** A place on a tape. */
export interface TapeCursor {
  ticks: number;
  /** How many bytes have been read, and the tick of the latest. */
  read: number;
  lastAt: number;
}

/** A place in a recording, with the game's state there. It is plain data, so it can be copied. */
export interface Playback extends GameState, TapeCursor {}

export function createCursor(): TapeCursor {
  return { ticks: 0, read: 0, lastAt: 0 };
}

export function createRecorder({ rules, goal }: GameSpec, seed: number): Recorder {
  return { rules, goal, seed, inputs: [], ticks: 0, lastAt: 0 };
}

/** True if no tick has more inputs than its players could make. */
export function isValidTape(bytes: Iterable<number>): boolean {
  let onOneTick = 0;
  for (const byte of bytes) {
    onOneTick = byte >> 3 === 0 ? onOneTick + 1 : 1;
    if (onOneTick > MAX_BYTES_A_TICK) return false;
  }
  return true;
}

function write(recorder: Recorder, sign: (typeof SIGNS)[number]): void {
  for (; recorder.ticks - recorder.lastAt >= MAX_GAP; recorder.lastAt += MAX_GAP) recorder.inputs.push(WAIT);
  recorder.inputs.push(((recorder.ticks - recorder.lastAt) << 3) | SIGNS.indexOf(sign));
  recorder.lastAt = recorder.ticks;
}

/** Call once for each tick. */
export function record(recorder: Recorder, inputs: InputsByWell): void {
  let current = 0;
  for (const [well, own = []] of inputs.entries()) {
    for (const input of own) {
      for (; current < well; current++) write(recorder, "nextWell");
      write(recorder, input);
    }
  }
  recorder.ticks++;
}

/** Creates a recorder that holds the recording up to this place. */
export function recorderAt(
  { rules, goal, seed, inputs }: Recording,
  { ticks, read, lastAt }: Playback,
): Recorder {
  return {
    rules,
    goal,
    seed,
    inputs: Array.from({ length: read }, (_, index) => inputs[index] ?? 0),
    ticks,
    lastAt,
  };
}

export function startPlayback(recording: Recording): Playback {
  return { ...createState(recording, recording.seed), ...createCursor() };
}

/** Gives the inputs of the next tick, and moves the cursor past it. */
export function readTick(cursor: TapeCursor, { inputs: bytes }: Tape): InputsByWell {
  let own: Input[] = [];
  const inputs = [own];
  while (cursor.read < bytes.length) {
    const byte = bytes[cursor.read] ?? 0;
    if (cursor.lastAt + (byte >> 3) > cursor.ticks) break;
    cursor.lastAt += byte >> 3;
    cursor.read++;
    const sign = byte === WAIT ? undefined : SIGNS[byte & 7];
    if (sign === "nextWell") {
      own = [];
      inputs.push(own);
    } else if (sign) own.push(sign);
  }
  cursor.ticks++;
  return inputs;
}

/** Moves the cursor forward, so that this tick is the next to be read. */
export function skipTo(cursor: TapeCursor, tape: Tape, tick: number): void {
  if (cursor.ticks === tick) return;
  cursor.ticks = tick - 1;
  readTick(cursor, tape);
}

export function playNextTick(playback: Playback, tape: Tape): GameEvent[][] {
  return tickState(playback, readTick(playback, tape));
}

/** Plays on to the end of the tape, or until `isThere`. */
export function playUntil(
  playback: Playback,
  tape: Tape,
  isThere?: (playback: Playback) => boolean,
): Playback {
  while (playback.ticks < tape.ticks && !isThere?.(playback)) playNextTick(playback, tape);
  return playback;
}

/** The place in a solo game where a piece has just entered, when this many have locked before it. */
export function startOfPiece(recording: Recording, locked: number): Playback {
  function hasEntered(playback: Playback): boolean {
    const { pieces, phase } = soloGame(playback);
    return pieces === locked && phase.kind === "falling";
  }
  return playUntil(startPlayback(recording), recording, hasEntered);
}
