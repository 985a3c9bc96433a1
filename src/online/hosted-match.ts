// One match in a room: its referee, its clock, and how it ends.

import { winnerOf } from "../engine/match.ts";
import { otherWell, WELLS } from "../engine/pair.ts";
import type { WellIndex } from "../engine/rules.ts";
import { gameAt } from "../engine/state.ts";
import type { MatchClock } from "./match-clock.ts";
import { createMatchClock, isAheadOfClock } from "./match-clock.ts";
import type { MatchResult, MatchSync } from "./protocol.ts";
import { AWAY_ALLOWANCE, MOST_TICKS_A_MESSAGE, onlineRules } from "./protocol.ts";
import type { Referee } from "./referee.ts";
import { createReferee, takeTicksFrom, ticksFrom } from "./referee.ts";
import type { Refusal } from "./refusal.ts";
import type { Ticks } from "./tick-codec.ts";
import { decodeTicks } from "./tick-codec.ts";

/** In ms. Before their first piece, a player is not waited for as long. */
const NO_SHOW = 10_000;

export type Verdict = Omit<MatchResult, "ratings">;

export interface HostedMatch {
  readonly about: Omit<MatchSync, "you" | "inputs">;
  readonly referee: Referee;
  readonly clock: MatchClock;
  /** Set as it ends. The result follows once it has been stored. */
  verdict: Verdict | null;
  result: MatchResult | null;
}

export function hostMatch(about: HostedMatch["about"], now: number): HostedMatch {
  const referee = createReferee(onlineRules(about.handicap), about.seed);
  return { about, referee, clock: createMatchClock(now), verdict: null, result: null };
}

function hasPlayed({ referee }: HostedMatch, seat: WellIndex): boolean {
  return gameAt(referee.state, seat).pieces > 0;
}

/** A player who goes before their first piece loses nothing, and nor does anyone if both have gone. */
export function verdictOnLeaving(match: HostedMatch, seat: WellIndex): Verdict {
  const rival = otherWell(seat);
  const isVoid =
    !hasPlayed(match, seat) || (match.clock.isAway[rival] && match.clock.awayFor[rival] > AWAY_ALLOWANCE / 2);
  return isVoid ? { winner: null, isForfeit: false } : { winner: rival, isForfeit: true };
}

/** Null while the match goes on. */
export function verdictOf(match: HostedMatch): Verdict | null {
  const { referee, clock } = match;
  const winner = referee.state.match && winnerOf(referee.state.match);
  if (winner !== null) return { winner, isForfeit: false };
  const gone = WELLS.find(
    (seat) => clock.awayFor[seat] >= (hasPlayed(match, seat) ? AWAY_ALLOWANCE : NO_SHOW),
  );
  return gone === undefined ? null : verdictOnLeaving(match, gone);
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
  if (ticks === null || ticks.length > MOST_TICKS_A_MESSAGE || first > known) return "badMessage";
  // After a sync, a page sends again what may already have been on its way.
  const fresh = ticks.slice(known - first);
  if (isAheadOfClock(clock, known + fresh.length, now) || !takeTicksFrom(referee, seat, fresh))
    return "tooFast";
  return fresh;
}
