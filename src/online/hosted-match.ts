// One match in a room: its referee, its clock, and how it ends.

import { itemAt } from "../engine/lists.ts";
import { placesOf } from "../engine/match.ts";
import type { WellIndex } from "../engine/rules.ts";
import { type GameState, gameAt } from "../engine/state.ts";
import { type Replay, replayOf } from "../formats/replay.ts";
import type { MatchClock } from "./match-clock.ts";
import { createMatchClock, holdOf, isAheadOfClock, maxAwayFor, setAway, tickAt } from "./match-clock.ts";
import type { MatchResult, MatchSync, RoomState } from "./protocol.ts";
import { forfeitBy, MAX_TICKS_A_MESSAGE, onlineSetup, VOID_RESULT } from "./protocol.ts";
import { createReferee, type Referee, takeTicksFrom, ticksFrom } from "./referee.ts";
import type { Refusal } from "./refusal.ts";
import { decodeTicks, type Ticks } from "./tick-codec.ts";

export type Verdict = Omit<MatchResult, "ratings">;

export interface HostedMatch {
  readonly about: Omit<MatchSync, "you" | "inputs">;
  readonly referee: Referee;
  readonly clock: MatchClock;
  /** The seats that are away while the server cannot let anyone back in, with the ms that each had been away until then. */
  readonly lockedOut: Map<WellIndex, number>;
  /** Set as it ends. The result follows once it has been stored. */
  verdict: Verdict | null;
  result: MatchResult | null;
}

export function hostMatch(about: HostedMatch["about"], now: number): HostedMatch {
  const referee = createReferee(onlineSetup({ ...about, you: null }), about.seed);
  return {
    about,
    referee,
    clock: createMatchClock(about.names.length, now),
    lockedOut: new Map(),
    verdict: null,
    result: null,
  };
}

function hasPlayed({ referee }: HostedMatch, seat: WellIndex): boolean {
  return gameAt(referee.state, seat).pieces > 0;
}

/** In ms: how long each player may be away in all. */
function allowancesOf(match: HostedMatch): readonly number[] {
  return match.about.names.map((_, seat) => maxAwayFor(hasPlayed(match, seat)));
}

export function matchStateOf(match: HostedMatch, now: number): RoomState["match"] {
  const { about, clock, result } = match;
  const hold = result ? null : holdOf(clock, allowancesOf(match), now);
  const awayFor = clock.awayFor.map(Math.round);
  return { number: about.number, clock: tickAt(clock, now), awayFor, hold, result };
}

/** The players' names are theirs to change or delete, so this replay has none. */
export function replayOfMatch({ about, referee }: HostedMatch): Replay {
  const setup = onlineSetup({ ...about, you: null });
  const seats = setup.seats.map(({ well }) => ({ kind: "remote", well }) as const);
  return replayOf({ ...setup, seats }, referee.recorder, referee.state);
}

/** A player who goes before their first piece loses nothing. */
export function verdictOnLeaving(match: HostedMatch, seat: WellIndex): Verdict {
  return hasPlayed(match, seat) ? forfeitBy(seat, match.about.names.length) : VOID_RESULT;
}

/** Null until the match has been played to its end. */
export function verdictOfPlay({ match }: GameState): Verdict | null {
  const places = match && placesOf(match);
  return places && { places, isForfeit: false };
}

/** Call when the server is found unable to let these seats back in. */
export function lockOut({ lockedOut, clock }: HostedMatch, seats: readonly WellIndex[]): void {
  for (const seat of seats)
    if (clock.isAway[seat] && !lockedOut.has(seat)) lockedOut.set(seat, itemAt(clock.awayFor, seat));
}

/** Returns true if that changed anything. A player who was locked out gets that time back, and can forfeit again. */
export function markAway(
  { lockedOut, clock }: HostedMatch,
  seat: WellIndex,
  isAway: boolean,
  now: number,
): boolean {
  if (!setAway(clock, seat, isAway, now)) return false;
  clock.awayFor[seat] = lockedOut.get(seat) ?? itemAt(clock.awayFor, seat);
  lockedOut.delete(seat);
  return true;
}

/** Null while the match can still wait for whoever is away. */
export function verdictOfAbsence(match: HostedMatch, isConnected: readonly boolean[]): Verdict | null {
  const allowances = allowancesOf(match);
  const gone = match.clock.awayFor.flatMap((ms, seat) => (ms >= itemAt(allowances, seat) ? [seat] : []));
  if (gone.length === allowances.length || gone.some((seat) => match.lockedOut.has(seat))) return VOID_RESULT;
  // With both cut off, the fault may be in the server's network, so only one who comes back can win.
  const loser = gone.find((seat) => isConnected.some((isHere, other) => isHere && other !== seat));
  return loser === undefined ? null : verdictOnLeaving(match, loser);
}

/** Takes a message of inputs. Returns the ticks that are new, or why they are refused. */
export function takeInputMessage(
  { referee, clock }: HostedMatch,
  seat: WellIndex,
  first: number,
  text: string,
  now: number,
): Ticks | Refusal {
  const ticks = decodeTicks(text);
  const known = ticksFrom(referee, seat);
  if (ticks === null || ticks.length > MAX_TICKS_A_MESSAGE || first > known) return "badMessage";
  // After a sync, a page sends again what may already have been on its way.
  const fresh = ticks.slice(known - first);
  if (isAheadOfClock(clock, known + fresh.length, now) || !takeTicksFrom(referee, seat, fresh))
    return "tooFast";
  return fresh;
}
