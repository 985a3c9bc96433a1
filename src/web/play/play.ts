import { type Signal, signal } from "@preact/signals";
import { createOpponent, type Hands } from "../../bot/hands.ts";
import type { Ending, Input } from "../../engine/game.ts";
import { MAX_SEED } from "../../engine/random.ts";
import type { Pair } from "../../engine/rules.ts";
import { endingOf, type Table, tickTable } from "../../engine/table.ts";
import {
  type Playback,
  playOn,
  type Recorder,
  type Recording,
  readTick,
  record,
  recorderAt,
  startPlayback,
} from "../../engine/tape.ts";
import { type Replay, resultOf } from "../../replay/replay.ts";
import { askForMoves, botFailed } from "../bot/ask.ts";
import { releaseAll, takeInputs } from "../input/controls.ts";
import { dailySeed } from "../records/daily.ts";
import type { Summary } from "../records/summary.ts";
import { isFinished, SCENE_MEMORY } from "../render/scene.ts";
import { type Clock, createClock, stopClock } from "./clock.ts";
import { createPlayer, followEvents, type Player } from "./player.ts";
import type { Setup } from "./setup.ts";

/** Which game of the history it is. */
interface HistoryEntry {
  id: string;
  readonly startedAt: number;
}

/** One game or match on the page, as its first player has it. */
export interface Play extends Player, Table {
  readonly setup: Setup;
  readonly entry: HistoryEntry;
  /** The same match as its second player has it, or null. */
  readonly rival: Play | null;
  /** The second player's hands, where they are the computer's. */
  readonly computer: Hands | null;
  readonly recorder: Recorder;
  /** After an undo: the game as far as it had gone, its number of pieces, and the number that it went back to. */
  readonly undone: { readonly recording: Recording; readonly pieces: number; readonly from: number } | null;
  readonly clock: Clock;
  /** Counts frames, so that whatever draws the game can follow it. */
  readonly frames: Signal<number>;
  readonly paused: Signal<boolean>;
  /** True through a pause that the loss of a pad began. */
  readonly lostPad: Signal<boolean>;
  readonly ending: Signal<Ending | null>;
  /** The record that it is played against. */
  readonly best: Signal<Summary | null>;
  /** Its place among the player's records, from when it ends. Null if it sets none. */
  readonly standing: Signal<{ readonly place: number; readonly of: number } | null>;
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((bits) => bits.toString(36)).join("-");
}

export function createPlay(setup: Setup): Play {
  const now = Date.now();
  const seed =
    setup.seed ?? (setup.mode === "daily" ? dailySeed(now) : Math.floor(Math.random() * (MAX_SEED + 1)));
  return playAtEnd(
    setup,
    { rules: setup.rules, seed, inputs: [], ticks: 0 },
    { id: newId(), startedAt: now },
  );
}

/** One that goes on from this state. */
export function playAt(setup: Setup, { game, match }: Table, recorder: Recorder, entry: HistoryEntry): Play {
  // With the spread last, every game has one shape, and the browser keeps the code that it optimised for it.
  const play: Play = {
    match,
    setup,
    entry,
    rival: null,
    computer: match && setup.opponent && createOpponent(match, 1, setup.opponent, askForMoves),
    recorder,
    undone: null,
    clock: createClock(),
    frames: signal(0),
    paused: signal(false),
    lostPad: signal(false),
    ending: signal(null),
    best: signal(null),
    standing: signal(null),
    ...createPlayer(game, match?.sides[0] ?? null),
  };
  play.ending.value = endingOf(play);
  return match ? { ...play, rival: { ...play, ...createPlayer(match.sides[1].game, match.sides[1]) } } : play;
}

export function playersOf(play: Play): Play[] {
  return play.rival ? [play, play.rival] : [play];
}

/** Plays a recording from a place up to a tick, so that the picture there is that of straight play. */
export function playUpTo(
  setup: Setup,
  recording: Recording,
  playback: Playback,
  ticks: number,
  entry: HistoryEntry,
): Play {
  playOn(playback, recording, (place) => place.ticks >= ticks - SCENE_MEMORY);
  const play = playAt(setup, playback, recorderAt(recording, playback), entry);
  while (playback.ticks < ticks) playTick(play, readTick(playback, recording));
  return play;
}

export function playAtEnd(setup: Setup, recording: Recording, entry: HistoryEntry): Play {
  return playUpTo(setup, recording, startPlayback(recording), recording.ticks, entry);
}

function inputsOf({ controls, game }: Player): Input[] {
  return takeInputs(controls, game.phase.kind === "falling");
}

function inputsNow(play: Play): Pair<Input[]> {
  return [inputsOf(play), play.computer?.() ?? (play.rival ? inputsOf(play.rival) : [])];
}

/** The inputs are the players', unless others are given. */
export function playTick(play: Play, inputs = inputsNow(play)): void {
  if (endingOf(play) === null) record(play.recorder, ...inputs);
  const [first, second] = tickTable(play, inputs);
  play.ending.value = endingOf(play);
  if (play.ending.peek()) releaseAll(play.controls);
  if (play.rival) followEvents(play.rival, second);
  followEvents(play, first);
}

/** True once it has ended, and its picture has come to rest. */
export function isDone({ ending, scene }: Play): boolean {
  return ending.peek() !== null && isFinished(scene);
}

export function replayOfPlay(play: Play): Replay {
  const { mode, title, opponent } = play.setup;
  const { rules, seed, inputs, ticks } = play.recorder;
  return { mode, title, opponent, rules, seed, inputs, ticks, result: resultOf(play) };
}

export function pause(play: Play): void {
  if (play.ending.peek() !== null) return;
  // Keys that come up during the pause are never heard of.
  for (const { controls } of playersOf(play)) releaseAll(controls);
  stopClock(play.clock);
  play.paused.value = true;
}

export function resume(play: Play): void {
  play.paused.value = false;
  play.lostPad.value = false;
  botFailed.value = false;
}
