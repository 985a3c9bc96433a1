import { dequal } from "dequal";
import * as v from "valibot";
import type { Board } from "../engine/board.ts";
import { ENDINGS, type Ending } from "../engine/game.ts";
import { winsOf } from "../engine/match.ts";
import { MAX_SEED } from "../engine/random.ts";
import type { Pair } from "../engine/rules.ts";
import { endingOf, type GameState } from "../engine/state.ts";
import { shownBoard } from "../engine/view.ts";
import type { Rung } from "../modes/options.ts";
import { RUNGS } from "../modes/options.ts";
import type { Setup } from "../modes/setup.ts";
import { MODE_NAMES, type ModeName } from "../modes/table.ts";
import { checked } from "./envelope.ts";
import { FileError } from "./file-error.ts";
import { MAX_TICKS, ShownBoard, StoredRules, storedRules, wholeNumber } from "./rules-schema.ts";
import type { Playback } from "./tape.ts";
import { isValidTape, playUntil, type Recording, startPlayback } from "./tape.ts";

export interface Result {
  readonly score: number;
  readonly board: Board;
  /** Null for a game that was left unfinished. */
  readonly ending: Ending | null;
  /** In a match, the rounds that each has won, and the second player's well. */
  readonly match: { readonly wins: Pair<number>; readonly board: Board } | null;
}

export interface Replay extends Recording {
  /** Only a name: the rules say how it plays. */
  readonly mode: ModeName;
  readonly title: string | null;
  /** The skill of the computer, where it is the second player. */
  readonly opponent: Rung | null;
  readonly names?: Pair<string> | null;
  readonly result: Result;
}

export const Opponent = v.nullish(v.picklist(RUNGS), null);
export const Name = v.pipe(v.string(), v.maxLength(80));
export const Wins = v.strictTuple([wholeNumber(0, 9), wholeNumber(0, 9)]);

/** All but the inputs, which a file packs and the browser's database keeps as bytes. */
export const REPLAY_FIELDS = {
  mode: v.picklist(MODE_NAMES),
  title: v.nullable(v.pipe(v.string(), v.maxLength(1000))),
  opponent: Opponent,
  names: v.optional(v.strictTuple([Name, Name])),
  rules: StoredRules,
  seed: wholeNumber(0, MAX_SEED),
  ticks: wholeNumber(0),
  result: v.object({
    score: v.pipe(v.number(), v.minValue(0)),
    board: ShownBoard,
    ending: v.nullable(v.picklist(ENDINGS)),
    match: v.nullish(v.object({ wins: Wins, board: ShownBoard }), null),
  }),
};

const StoredReplay = v.object({ ...REPLAY_FIELDS, inputs: v.instance(Uint8Array) });

export function resultOf(state: GameState): Result {
  const { game, match } = state;
  return {
    score: game.score,
    board: shownBoard(game),
    ending: endingOf(state),
    match: match && {
      wins: winsOf(match),
      board: shownBoard(match.sides[1].game),
    },
  };
}

/** The replay of a recording that ends in this state. */
export function replayOf(
  { mode, title, opponent, names }: Setup,
  { rules, seed, inputs, ticks }: Recording,
  end: GameState,
): Replay {
  return {
    mode,
    title,
    opponent,
    ...(names && { names }),
    rules,
    seed,
    inputs,
    ticks,
    result: resultOf(end),
  };
}

export function setupOf(
  { mode, rules, title, opponent, names, seed }: Replay,
  seedWasChosen: boolean,
): Setup {
  return { mode, rules, title, opponent, names, seed: seedWasChosen ? seed : null };
}

export function storedReplay({ mode, title, opponent, names, rules, seed, ticks, result, inputs }: Replay) {
  return {
    mode,
    title,
    opponent,
    ...(names && { names }),
    rules: storedRules(rules),
    seed,
    ticks,
    result,
    inputs: Uint8Array.from(inputs),
  };
}

export function withinLimits(replay: Replay & { readonly inputs: Uint8Array }): Replay {
  if (replay.ticks > MAX_TICKS) throw new FileError((say) => say.tooLong());
  if (!isValidTape(replay.inputs)) throw new FileError((say) => say.badField('"inputs"'));
  return replay;
}

export function readStoredReplay(stored: unknown): Replay {
  return withinLimits(checked(StoredReplay, stored));
}

/** Plays the inputs again, as far as the game goes. It is ok if it gives the claimed result in the claimed ticks. */
export function verify(replay: Replay): { readonly ok: boolean; readonly end: Playback } {
  const end = playUntil(startPlayback(replay), replay, (state) => endingOf(state) !== null);
  return { ok: end.ticks === replay.ticks && dequal(resultOf(end), replay.result), end };
}

export function verified(replay: Replay): Replay {
  if (!verify(replay).ok) throw new FileError((say) => say.wrongResult());
  return replay;
}
