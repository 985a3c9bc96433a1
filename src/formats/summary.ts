import * as v from "valibot";
import { ENDINGS } from "../engine/game.ts";
import { winsOf } from "../engine/match.ts";
import type { GameState } from "../engine/state.ts";
import { endingOf, totalsOf } from "../engine/state.ts";
import { puzzleIdOf } from "../modes/puzzle-id.ts";
import { tableOf } from "../modes/ranking.ts";
import type { Setup } from "../modes/setup.ts";
import { isCopy, isStandard } from "../modes/standard.ts";
import { MODE_NAMES } from "../modes/table.ts";
import { Name, Opponent, Wins } from "./replay.ts";
import { wholeNumber } from "./rules-schema.ts";

/** The latest moment that a `Date` can hold. */
export const Moment = wholeNumber(0, 8.64e15);

const StoredSummary = v.object({
  id: v.pipe(v.string(), v.minLength(1), v.maxLength(64)),
  mode: v.picklist(MODE_NAMES),
  /** The table of records that it competes in, such as `arcade.5`, or null. */
  table: v.nullable(v.pipe(v.string(), v.maxLength(32))),
  seed: wholeNumber(0),
  seedWasChosen: v.boolean(),
  startedAt: Moment,
  savedAt: Moment,
  /** Null while it is unfinished. */
  ending: v.nullable(v.picklist(ENDINGS)),
  score: wholeNumber(0),
  ticks: wholeNumber(0),
  jewels: wholeNumber(0),
  pieces: wholeNumber(0),
  longestChain: wholeNumber(0),
  /** The piece that set it off, or 0 in a game of the first release. */
  chainAt: v.optional(wholeNumber(0), 0),
  /** In a match: the computer's skill, if it played, and the rounds that each player has won. */
  opponent: Opponent,
  wins: v.nullish(Wins, null),
  /** Which puzzle it is, as `puzzleIdOf` gives it. */
  puzzle: v.nullish(v.pipe(v.string(), v.maxLength(16)), null),
  hasReplay: v.boolean(),
  /** False if its rules are not ones that its mode has had. */
  isStandard: v.optional(v.boolean(), true),
  /** True if it goes on from a copy of an unfinished game. See `copy.ts`. */
  isCopy: v.optional(v.boolean()),
  /** True if it takes no place in its table, because no replay proves its result. */
  isUnranked: v.optional(v.boolean(), false),
  /** In an online match. A forfeit has an outcome though its replay is unfinished; null while the match is on. */
  online: v.optional(v.object({ rival: Name, outcome: v.nullable(v.picklist(["won", "lost", "void"])) })),
});

/** One game in the history. It stays even once its replay has been pruned. */
export const Summary = v.pipe(
  StoredSummary,
  // Earlier releases also marked each later try at a Daily as unranked. Those that have their replay now rank.
  v.transform((game) => (game.isUnranked && game.hasReplay ? { ...game, isUnranked: false } : game)),
);
export type Summary = v.InferOutput<typeof Summary>;

/** The fields of a summary that follow from the game itself. */
export function summaryFields(setup: Setup, seed: number, state: GameState) {
  const standard = isStandard(setup);
  return {
    mode: setup.mode,
    table: tableOf(setup),
    seed,
    seedWasChosen: setup.seed !== null,
    ending: endingOf(state),
    ...totalsOf(state),
    opponent: setup.opponent,
    wins: state.match && winsOf(state.match),
    puzzle: standard ? puzzleIdOf(setup.rules) : null,
    isStandard: standard,
    isCopy: isCopy(setup) || undefined,
  } satisfies Partial<Summary>;
}
