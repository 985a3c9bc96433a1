import * as v from "valibot";
import { SKILL_LEVELS, type SkillLevel } from "../bot/skills.ts";
import type { Board } from "../engine/board.ts";
import { ENDINGS, type Ending } from "../engine/game.ts";
import { winsOf } from "../engine/match.ts";
import { MODES } from "../engine/modes.ts";
import { MAX_SEED } from "../engine/random.ts";
import type { Pair } from "../engine/rules.ts";
import { endingOf, type Table } from "../engine/table.ts";
import { isSoundTape, playOn, type Recording, startPlayback } from "../engine/tape.ts";
import { shownBoard } from "../engine/view.ts";
import { checked } from "./envelope.ts";
import { FileFault } from "./fault.ts";
import { MAX_TICKS, ShownBoard, StoredRules, storedRules, whole } from "./rules-schema.ts";

export const PLAYED_MODES = [...MODES, "puzzle"] as const;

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
  readonly mode: (typeof PLAYED_MODES)[number];
  readonly title: string | null;
  /** The skill of the computer, where it is the second player. */
  readonly opponent: SkillLevel | null;
  readonly result: Result;
}

export const Opponent = v.nullish(v.picklist(SKILL_LEVELS), null);
export const Wins = v.strictTuple([whole(0, 9), whole(0, 9)]);

/** All but the inputs, which a file packs and the browser's database keeps as bytes. */
export const REPLAY_FIELDS = {
  mode: v.picklist(PLAYED_MODES),
  title: v.nullable(v.pipe(v.string(), v.maxLength(1000))),
  opponent: Opponent,
  rules: StoredRules,
  seed: whole(0, MAX_SEED),
  ticks: whole(0),
  result: v.object({
    score: v.pipe(v.number(), v.minValue(0)),
    board: ShownBoard,
    ending: v.nullable(v.picklist(ENDINGS)),
    match: v.nullish(v.object({ wins: Wins, board: ShownBoard }), null),
  }),
};

const StoredReplay = v.object({ ...REPLAY_FIELDS, inputs: v.instance(Uint8Array) });

export function resultOf(table: Table): Result {
  const { game, match } = table;
  return {
    score: game.score,
    board: shownBoard(game),
    ending: endingOf(table),
    match: match && {
      wins: winsOf(match),
      board: shownBoard(match.sides[1].game),
    },
  };
}

export function storedReplay({ mode, title, opponent, rules, seed, ticks, result, inputs }: Replay) {
  return {
    mode,
    title,
    opponent,
    rules: storedRules(rules),
    seed,
    ticks,
    result,
    inputs: Uint8Array.from(inputs),
  };
}

export function withinLimits(replay: Replay & { readonly inputs: Uint8Array }): Replay {
  if (replay.ticks > MAX_TICKS) throw new FileFault((say) => say.tooLong());
  if (!isSoundTape(replay.inputs)) throw new FileFault((say) => say.badField('"inputs"'));
  return replay;
}

export function readStoredReplay(stored: unknown): Replay {
  return withinLimits(checked(StoredReplay, stored));
}

/** Plays the inputs again. */
export function verify(replay: Replay): Result & { readonly ok: boolean } {
  const result = resultOf(playOn(startPlayback(replay), replay));
  const textOf = ({ score, board, ending, match }: Result) =>
    JSON.stringify([score, board, ending, match?.wins, match?.board]);
  return { ...result, ok: textOf(result) === textOf(replay.result) };
}

export function verified(replay: Replay): Replay {
  if (!verify(replay).ok) throw new FileFault((say) => say.wrongResult());
  return replay;
}
