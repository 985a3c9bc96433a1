// What a page and the server say to each other about the leaderboards.

import * as v from "valibot";
import { MAX_SEED } from "../engine/random.ts";
import { MAX_TICKS, wholeNumber } from "../formats/limits.ts";
import { SOFT_DROPS } from "../modes/base-rules.ts";
import { TABLES } from "../modes/ranking.ts";

export const PERIODS = ["today", "week", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** The board of ratings. Any other is named by its table of records. */
export const LADDER = "rating";

export const ROWS_A_PAGE = 10;

/** A player's older tickets lapse. */
export const MAX_OPEN_TICKETS = 1000;

/** A seed from the server, good for one game. */
export const Ticket = v.object({ id: v.string(), seed: wholeNumber(0, MAX_SEED) });
export type Ticket = v.InferOutput<typeof Ticket>;

/** A finished game. It holds no rules and no result: the server works both out. */
export const Submission = v.object({
  /** Left out in Daily, whose seed is public. */
  ticket: v.optional(v.pipe(v.string(), v.uuid())),
  table: v.picklist(TABLES),
  /** In Daily, the date that is its seed. */
  date: v.optional(wholeNumber(0, 99_991_231)),
  softDropEvery: v.picklist(SOFT_DROPS),
  ticks: wholeNumber(1, MAX_TICKS),
  /** As in a replay file. */
  inputs: v.string(),
});
export type Submission = v.InferOutput<typeof Submission>;

/** A game's place on each board of its table, from 1. Null where an older game is still the player's entry. */
export type Places = Record<Period, number | null>;

export interface BoardRow {
  readonly place: number;
  readonly name: string;
  /** As `meritOf` gives it, or a rating. */
  readonly merit: number;
  /** The id of its replay. Null on the ladder, and for a Daily until its date has ended everywhere. */
  readonly game: string | null;
  readonly isYou: boolean;
}

export interface BoardPage {
  readonly total: number;
  readonly rows: readonly BoardRow[];
  /** The player's own row between its neighbours. Empty if they are not on this board. */
  readonly around: readonly BoardRow[];
}
