import { dequal } from "dequal/lite";
import * as v from "valibot";
import type { Board } from "../engine/board.ts";
import type { Ending } from "../engine/game.ts";
import { placesOf, winsOf } from "../engine/match.ts";
import { makePiece } from "../engine/piece.ts";
import { MAX_WELLS, type WellIndex } from "../engine/rules.ts";
import { endingOf, type GameState, gameAt, hasEnded } from "../engine/state.ts";
import { shownBoard } from "../engine/view.ts";
import { RUNGS } from "../modes/options.ts";
import { MAX_SEAT_NAME, ownWell, type Seat } from "../modes/seats.ts";
import type { Setup } from "../modes/setup.ts";
import { wholeNumber } from "./limits.ts";
import { type Playback, playUntil, type Recording, startPlayback } from "./tape.ts";

/** The score, the board and the ending are those of the well of whoever saved it: see `ownWell`. */
export interface Result {
  readonly score: number;
  readonly board: Board;
  /** Null for a game that was left unfinished. */
  readonly ending: Ending | null;
  readonly match: MatchFigures | null;
}

/** Each list has an entry for each well. */
interface MatchFigures {
  readonly wins: readonly number[];
  /** From 1. Null while the match is unfinished. */
  readonly places: readonly number[] | null;
  readonly boards: readonly Board[];
}

/** A setup, the seed and the inputs that it was played with, and the result that they are claimed to give. */
export interface Replay extends Omit<Setup, "seed" | "ghost">, Recording {
  readonly result: Result;
}

export const listByWell = <Item>(item: v.GenericSchema<unknown, Item>) =>
  v.pipe(v.array(item), v.maxLength(MAX_WELLS));
const Well = wholeNumber(0, MAX_WELLS - 1);
export const Name = v.pipe(v.string(), v.maxLength(MAX_SEAT_NAME));
export const SetupId = v.pipe(v.string(), v.maxLength(200));
export const Place = wholeNumber(1, MAX_WELLS);
export const Wins = listByWell(wholeNumber(0, 9));
export const Seats: v.GenericSchema<unknown, Seat[]> = listByWell(
  v.variant("kind", [
    v.object({ kind: v.picklist(["computer", "dummy"]), well: Well, rung: v.picklist(RUNGS) }),
    v.object({ kind: v.picklist(["person", "remote", "bot"]), well: Well, name: v.optional(Name) }),
  ]),
);

export function resultOf(state: GameState, well: WellIndex): Result {
  const { games, match } = state;
  return {
    score: gameAt(state, well).score,
    board: shownBoard(gameAt(state, well)),
    ending: endingOf(state, well),
    match: match && { wins: winsOf(match), places: placesOf(match), boards: games.map(shownBoard) },
  };
}

/** The replay of a recording that ends in this state. */
export function replayOf(
  setup: Setup,
  { rules, goal, seed, inputs, ticks }: Recording,
  end: GameState,
): Replay {
  const { id, mode, title, seats } = setup;
  return { id, mode, title, seats, rules, goal, seed, inputs, ticks, result: resultOf(end, ownWell(setup)) };
}

export function setupOf(
  { id, mode, title, seats, rules, goal, seed }: Replay,
  seedWasChosen: boolean,
): Setup {
  return { id, mode, title, seats, rules, goal, seed: seedWasChosen ? seed : null };
}

export function storedReplay(replay: Replay) {
  const { rules, ticks, result, inputs } = replay;
  return {
    ...setupOf(replay, true),
    rules: { ...rules, pieces: rules.pieces.map(makePiece) },
    ticks,
    result,
    inputs: Uint8Array.from(inputs),
  };
}

/** Plays the inputs again, as far as the game goes. It is ok if it gives the claimed result in the claimed ticks. */
export function verify(replay: Replay): { readonly ok: boolean; readonly end: Playback } {
  const end = playUntil(startPlayback(replay), replay, hasEnded);
  return { ok: end.ticks === replay.ticks && dequal(resultOf(end, ownWell(replay)), replay.result), end };
}
