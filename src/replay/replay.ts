import * as v from "valibot";
import { makeBoard, type Board as Rows } from "../engine/board.ts";
import { ENDINGS, type Ending, type Game } from "../engine/game.ts";
import { MODES } from "../engine/modes.ts";
import { MAX_SEED } from "../engine/random.ts";
import { isSoundTape, playOn, type Recording, startPlayback } from "../engine/tape.ts";
import { checked } from "./envelope.ts";
import { FileFault } from "./fault.ts";
import { Board, MAX_TICKS, StoredRules, storedRules, whole } from "./rules-schema.ts";

export const PLAYED_MODES = [...MODES, "puzzle"] as const;

export interface Result {
  readonly score: number;
  readonly board: Rows;
  /** Null for a game that was left unfinished. */
  readonly ending: Ending | null;
}

export interface Replay extends Recording {
  /** Only a name: the rules say how it plays. */
  readonly mode: (typeof PLAYED_MODES)[number];
  readonly title: string | null;
  readonly result: Result;
}

/** All but the inputs, which a file packs and the browser's database keeps as bytes. */
export const REPLAY_FIELDS = {
  mode: v.picklist(PLAYED_MODES),
  title: v.nullable(v.pipe(v.string(), v.maxLength(1000))),
  rules: StoredRules,
  seed: whole(0, MAX_SEED),
  ticks: whole(0),
  result: v.object({
    score: v.pipe(v.number(), v.minValue(0)),
    board: Board,
    ending: v.nullable(v.picklist(ENDINGS)),
  }),
};

const StoredReplay = v.object({ ...REPLAY_FIELDS, inputs: v.instance(Uint8Array) });

export function resultOf({ score, well, phase }: Game): Result {
  return { score, board: makeBoard(well), ending: phase.kind === "over" ? phase.ending : null };
}

export function storedReplay({ mode, title, rules, seed, ticks, result, inputs }: Replay) {
  return { mode, title, rules: storedRules(rules), seed, ticks, result, inputs: Uint8Array.from(inputs) };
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
  const result = resultOf(playOn(startPlayback(replay), replay).game);
  const { score, board, ending } = replay.result;
  return {
    ...result,
    ok: result.score === score && result.ending === ending && result.board.join() === board.join(),
  };
}

export function verified(replay: Replay): Replay {
  if (!verify(replay).ok) throw new FileFault((say) => say.wrongResult());
  return replay;
}
