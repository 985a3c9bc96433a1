import * as v from "valibot";
import { ENDINGS } from "../engine/game.ts";
import { placesOf, winsOf } from "../engine/match.ts";
import { endingOf, type GameState, totalsOf } from "../engine/state.ts";
import { tableOf } from "../modes/ranking.ts";
import { ownWell } from "../modes/seats.ts";
import type { Setup } from "../modes/setup.ts";
import { isCopy, isStandard } from "../modes/standard.ts";
import { isTask, MODE_NAMES } from "../modes/table.ts";
import { wholeNumber } from "./limits.ts";
import { Place, Seats, SetupId, Wins } from "./replay.ts";
import { upgradeSummary } from "./upgrade.ts";

/** The latest moment that a `Date` can hold. */
export const Moment = wholeNumber(0, 8.64e15);

const CurrentSummary = v.object({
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
  /** The piece that set it off, or 0 if that is not known. */
  chainAt: wholeNumber(0),
  seats: Seats,
  /** In a match: the rounds that each well has won and, once it is over, the place of the player's own. */
  wins: v.nullable(Wins),
  place: v.nullable(Place),
  /** The id of its setup, if it is a puzzle, a lesson or a drill. */
  puzzle: v.nullable(SetupId),
  hasReplay: v.boolean(),
  /** False if its rules are not ones that its id has had. */
  isStandard: v.boolean(),
  /** True if it goes on from a copy of an unfinished game. See `copy.ts`. */
  isCopy: v.optional(v.boolean()),
  /** True if it takes no place in its table, because no replay proves its result. */
  isUnranked: v.boolean(),
  /** In an online match. A forfeit has an outcome though its replay is unfinished; null while the match is on. */
  online: v.optional(v.object({ outcome: v.nullable(v.picklist(["won", "lost", "void"])) })),
});

/** One game in the history. It stays even once its replay has been pruned. */
export const Summary = v.pipe(v.unknown(), v.transform(upgradeSummary), CurrentSummary);
export type Summary = v.InferOutput<typeof Summary>;

/** The fields of a summary that follow from the game itself. */
export function summaryFields(setup: Setup, seed: number, state: GameState) {
  const standard = isStandard(setup);
  const well = ownWell(setup);
  return {
    mode: setup.mode,
    table: tableOf(setup),
    seed,
    seedWasChosen: setup.seed !== null,
    ending: endingOf(state, well),
    ...totalsOf(state, well),
    seats: [...setup.seats],
    wins: state.match && winsOf(state.match),
    place: (state.match && placesOf(state.match)?.[well]) ?? null,
    puzzle: standard && isTask(setup) ? setup.id : null,
    isStandard: standard,
    isCopy: isCopy(setup) || undefined,
  } satisfies Partial<Summary>;
}
