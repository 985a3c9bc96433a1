// What a page and the server say to each other in a room. A page sends only inputs, and never a score or a win.

import * as v from "valibot";
import { listOf } from "../engine/lists.ts";
import { hashOf } from "../engine/random.ts";
import type { WellIndex } from "../engine/rules.ts";
import { wholeNumber } from "../formats/limits.ts";
import { VERSUS } from "../modes/base-rules.ts";
import { modeSetup, type Setup } from "../modes/setup.ts";
import type { Refusal } from "./refusal.ts";

const REVISION = 2;

/** The protocol's version. It changes with the rules too, so a cached page never plays by other rules than the server. */
export const PROTOCOL = `${REVISION}.${hashOf(JSON.stringify(modeSetup("versus-online"))).toString(36)}`;
export const PROTOCOL_HEADER = "Columnas-Protocol";

export const GREETINGS = ["hello", "goodLuck", "wellPlayed", "again", "bye"] as const;
export type Greeting = (typeof GREETINGS)[number];

export const MAX_TICKS_A_MESSAGE = 60;
export const MAX_HANDICAP = 6;

const Count = wholeNumber(0);
const Handicap = wholeNumber(0, MAX_HANDICAP);

export const ClientMessage = v.union([
  // The match's number, the first tick, and the ticks' inputs as `encodeTicks` writes them.
  v.strictTuple([v.literal("inputs"), Count, Count, v.string()]),
  // The match's number, a confirmed tick, and the hash of the match there.
  v.strictTuple([v.literal("hash"), Count, Count, Count]),
  // The sender's clock and its latest round trip, both in ms.
  v.strictTuple([v.literal("ping"), v.number(), wholeNumber(0, 60_000)]),
  v.strictTuple([v.literal("ready"), v.boolean()]),
  v.strictTuple([v.literal("away"), v.boolean()]),
  v.strictTuple([v.literal("handicap"), v.pipe(v.array(Handicap), v.length(VERSUS.wells))]),
  v.strictTuple([v.literal("greet"), v.picklist(GREETINGS)]),
  v.strictTuple([v.literal("leave")]),
]);

export type ClientMessage = v.InferOutput<typeof ClientMessage>;

export interface SeatState {
  readonly name: string;
  readonly rating: number;
  readonly isConnected: boolean;
  readonly isReady: boolean;
}

export interface MatchResult {
  /** For each seat, from 1. Null if the match is void. */
  readonly places: readonly number[] | null;
  readonly isForfeit: boolean;
  /** Each player's rating afterwards, and its change. Null if the match was not rated, or could not be stored. */
  readonly ratings: readonly { readonly rating: number; readonly change: number }[] | null;
}

export const VOID_RESULT: MatchResult = { places: null, isForfeit: false, ratings: null };

/** Why a match's clock stands still. */
export interface Hold {
  /** The ms that each player who is away has left to come back. */
  readonly awayLeft: readonly (number | null)[];
  /** The ms until play goes on, once both are here. */
  readonly resumesIn: number | null;
}

export interface RoomState {
  readonly code: string;
  readonly isRated: boolean;
  /** The receiver's seat, or null if they watch. The host has the first. */
  readonly you: WellIndex | null;
  readonly seats: readonly (SeatState | null)[];
  readonly handicap: readonly number[];
  /** The matches that each seat has won in this room. */
  readonly tally: readonly number[];
  readonly watchers: number;
  /** True if the server is shutting down, so no new match can start here. */
  readonly isClosing: boolean;
  /** The latest match. `clock` is the tick that it is due to be at. */
  readonly match: {
    readonly number: number;
    readonly clock: number;
    /** The ms that each player has been away so far. A page that is cut off counts down from the rest. */
    readonly awayFor: readonly number[];
    readonly hold: Hold | null;
    readonly result: MatchResult | null;
  } | null;
}

/** A whole match so far. It is sent at the start, to whoever joins, and after a wrong hash. */
export interface MatchSync {
  readonly id: string;
  readonly number: number;
  readonly you: WellIndex | null;
  readonly names: readonly string[];
  readonly seed: number;
  readonly handicap: readonly number[];
  /** Every tick that the server has from each seat. */
  readonly inputs: readonly string[];
}

export type ServerMessage =
  | readonly ["room", RoomState]
  | readonly ["match", MatchSync]
  // A seat, the first tick, and the ticks' inputs.
  | readonly ["inputs", WellIndex, number, string]
  // The ping's own clock, the match's clock, and each seat's round trip.
  | readonly ["pong", number, number, readonly number[]]
  | readonly ["greet", WellIndex, Greeting]
  // In the queue: how many others are waiting, and then the room of the match.
  | readonly ["waiting", number]
  | readonly ["matched", string]
  // The last message before the server closes the connection.
  | readonly ["refused", Refusal];

/** The match as this member has it: their own seat is a person's, and the others are remote. */
export function onlineSetup({ handicap, names, you }: Pick<MatchSync, "handicap" | "names" | "you">): Setup {
  const [firstHandicap = 0, secondHandicap = 0] = handicap;
  return {
    ...modeSetup("versus-online", { firstHandicap, secondHandicap }),
    seats: names.map((name, well) => ({ kind: well === you ? "person" : "remote", well, name })),
  };
}

/** The result when this seat gives up a duel. */
export function forfeitBy(seat: WellIndex, seats: number): Omit<MatchResult, "ratings"> {
  return { places: listOf(seats, (other) => (other === seat ? seats : 1)), isForfeit: true };
}
