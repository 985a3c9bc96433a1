// The tick that a match is due to be at, and the holds in which it stands still. Times are in ms.

import { itemAt, listOf } from "../engine/lists.ts";
import { TICKS_PER_SECOND, type WellIndex } from "../engine/rules.ts";
import { MAX_PREDICTION } from "../runner/runner.ts";
import type { Hold } from "./protocol.ts";

export const TICKS_A_MS = TICKS_PER_SECOND / 1000;
/** A player whose inputs are this many ticks behind the clock is away. */
const MAX_LAG = 90;
/** A page may run on to its limit of prediction before it hears of a hold. */
const MAX_LEAD = MAX_PREDICTION + 30;
const RESUME_COUNTDOWN = 2000;
/** How long a player may be away in one match, after their first piece and before it. */
const MAX_AWAY = 30_000;
const MAX_AWAY_BEFORE_PLAYING = 10_000;

export interface MatchClock {
  /** The tick at `since`, from which it runs. While it is held, `since` is null. */
  tick: number;
  since: number | null;
  /** The furthest that it had got before a hold set it back. */
  furthest: number;
  readonly isAway: boolean[];
  readonly awayFor: number[];
  resumeAt: number | null;
  updatedAt: number;
}

export function createMatchClock(seats: number, now: number): MatchClock {
  return {
    tick: 0,
    since: now,
    furthest: 0,
    isAway: listOf(seats, () => false),
    awayFor: listOf(seats, () => 0),
    resumeAt: null,
    updatedAt: now,
  };
}

export function tickAt({ tick, since }: MatchClock, now: number): number {
  return since === null ? tick : tick + Math.floor((now - since) * TICKS_A_MS);
}

/** True if no honest page could have got to this tick yet. */
export function isAheadOfClock(clock: MatchClock, tick: number, now: number): boolean {
  return tick > Math.max(clock.furthest, tickAt(clock, now)) + MAX_LEAD;
}

export function maxAwayFor(hasPlayed: boolean): number {
  return hasPlayed ? MAX_AWAY : MAX_AWAY_BEFORE_PLAYING;
}

/** What going away costs at once. The countdown is charged, or blinking away and back would hold the match for ever. */
export function costOfLeaving(isResuming: boolean): number {
  return isResuming ? RESUME_COUNTDOWN : RESUME_COUNTDOWN / 2;
}

export function awaySeats({ isAway }: MatchClock): WellIndex[] {
  return [...isAway.keys()].filter((seat) => isAway[seat]);
}

function charge({ awayFor }: MatchClock, seat: WellIndex, ms: number): void {
  awayFor[seat] = itemAt(awayFor, seat) + ms;
}

function chargeAway(clock: MatchClock, now: number): void {
  for (const seat of awaySeats(clock)) charge(clock, seat, now - clock.updatedAt);
  clock.updatedAt = now;
}

/** Returns true if that changed anything. */
export function setAway(clock: MatchClock, seat: WellIndex, isAway: boolean, now: number): boolean {
  if (clock.isAway[seat] === isAway) return false;
  chargeAway(clock, now);
  if (isAway) charge(clock, seat, costOfLeaving(clock.resumeAt !== null));
  clock.isAway[seat] = isAway;
  clock.tick = tickAt(clock, now);
  clock.furthest = Math.max(clock.furthest, clock.tick);
  clock.since = null;
  clock.resumeAt = clock.isAway.includes(true) ? null : now + RESUME_COUNTDOWN;
  return true;
}

/** Call a few times a second, with the ticks that each seat has sent. Returns true if a hold began or ended. */
export function updateClock(clock: MatchClock, received: readonly number[], now: number): boolean {
  chargeAway(clock, now);
  if (clock.since !== null) {
    const lagging = received.flatMap((ticks, seat) => (tickAt(clock, now) - ticks > MAX_LAG ? [seat] : []));
    for (const seat of lagging) setAway(clock, seat, true, now);
    return lagging.length > 0;
  }
  if (clock.resumeAt === null || now < clock.resumeAt) return false;
  // The clock goes on from the player who is furthest behind, and the others wait a moment longer.
  Object.assign(clock, {
    tick: Math.min(...received),
    since: now,
    resumeAt: null,
  } satisfies Partial<MatchClock>);
  return true;
}

export function holdOf(
  { since, isAway, awayFor, resumeAt }: MatchClock,
  allowances: readonly number[],
  now: number,
): Hold | null {
  if (since !== null) return null;
  return {
    awayLeft: allowances.map((allowed, seat) =>
      isAway[seat] ? Math.max(allowed - itemAt(awayFor, seat), 0) : null,
    ),
    resumesIn: resumeAt === null ? null : Math.max(resumeAt - now, 0),
  };
}
