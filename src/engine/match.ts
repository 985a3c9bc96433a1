// A match: two wells or more, stepped together over one round or several.

import { advanceFlights, type Flight, launchAttacks } from "./attack.ts";
import { createSide, letRowsRise, type Side } from "./crush.ts";
import { copyGame, createGame, type GameEvent, type Input } from "./game.ts";
import { itemAt, listOf } from "./lists.ts";
import { meterForStep } from "./meter.ts";
import { createRandom, drawBelow, MAX_SEED, type Random } from "./random.ts";
import type { MatchRules, Versus, WellIndex } from "./rules.ts";
import { end, isStill, tick } from "./tick.ts";
import { standsAboveRim } from "./well.ts";

/** One tick's inputs. A well with no entry has none. */
export type InputsByWell = readonly (readonly Input[] | undefined)[];

/** All the state of a match. It is plain data, so a copy of it plays on by itself. */
export interface Match {
  readonly rules: MatchRules;
  /** Deals each round its seed. */
  readonly random: Random;
  /** One for each well. Each keeps the same `Game` object all through the match. */
  readonly sides: readonly Side[];
  /** The wells in this round's order. Each attacks the next that is standing. */
  ring: readonly WellIndex[];
  /** Oldest first. */
  flights: Flight[];
  /** The ticks played in all rounds, and those left until the next round, which are 0 within one. */
  ticks: number;
  ticksToRound: number;
}

/** Sets the ring's stream of random numbers apart from the pieces'. */
const RING_STREAM = 0x52494e47;

function drawRing(wells: number, roundSeed: number): WellIndex[] {
  const random = createRandom(roundSeed ^ RING_STREAM);
  const ring: WellIndex[] = [];
  for (let well = 0; well < wells; well++) ring.splice(drawBelow(random, well + 1), 0, well);
  return ring;
}

export function createMatch(rules: MatchRules, seed: number): Match {
  const { versus } = rules;
  const random = createRandom(seed);
  const roundSeed = drawBelow(random, MAX_SEED + 1);
  const sides = listOf(versus.wells, (well) =>
    createSide(createGame({ rules, goal: null }, roundSeed), versus, well),
  );
  const ring = drawRing(versus.wells, roundSeed);
  return { rules, random, sides, ring, flights: [], ticks: 0, ticksToRound: 0 };
}

export function winsOf({ sides }: Match): number[] {
  return sides.map(({ wins }) => wins);
}

export function isDecided({ sides, rules }: Match): boolean {
  return sides.some(({ wins }) => wins >= rules.versus.winsNeeded);
}

/** Each well's place in the whole match, by rounds won and then by the last round. Null until it is decided. */
export function placesOf(match: Match): number[] | null {
  if (!isDecided(match)) return null;
  const isAhead = (one: Side, other: Side) =>
    one.wins === other.wins ? (one.place ?? 0) < (other.place ?? 0) : one.wins > other.wins;
  return match.sides.map((side) => 1 + match.sides.filter((other) => isAhead(other, side)).length);
}

/** Plays one tick: the attacks, then each well in order, then the places. Returns each well's events. */
export function tickMatch(match: Match, inputs: InputsByWell): GameEvent[][] {
  const events = match.sides.map((): GameEvent[] => []);
  if (isDecided(match)) return events;
  match.ticks++;
  if (match.ticksToRound > 0) {
    if (--match.ticksToRound === 0) startRound(match, events);
    return events;
  }

  launchAttacks(match, inputs, events);
  advanceFlights(match, events);
  for (const [well, side] of match.sides.entries())
    tickSide(side, match.rules.versus, inputs[well] ?? [], itemAt(events, well));
  placeLosers(match, events);
  return events;
}

function tickSide(side: Side, versus: Versus, inputs: readonly Input[], events: GameEvent[]): void {
  const { game } = side;
  for (const event of tick(game, inputs)) {
    if (event.kind === "step") {
      const earned = meterForStep(versus, event.step, event.cells.length);
      side.meter = Math.min(side.meter + earned, versus.meterHolds);
    }
    events.push(event);
  }
  letRowsRise(side, versus, events);
  if (isStill(game) && standsAboveRim(game.well)) end(game, "toppedOut", events);
}

/** Gives a place to each well that has just gone out, and ends the round if at most one is left. */
function placeLosers(match: Match, events: readonly GameEvent[][]): void {
  const losers = match.sides.filter(({ game, place }) => place === null && game.phase.kind === "over");
  if (losers.length === 0) return;
  const { versus } = match.rules;
  const standing = match.sides.filter(({ game }) => game.phase.kind !== "over");
  const eventsOf = (side: Side) => itemAt(events, match.sides.indexOf(side));
  function givePlace(side: Side, place: number | null): void {
    side.place = place;
    side.coming = [];
    if (place === 1) side.wins++;
    eventsOf(side).push({ kind: "placed", place });
  }

  // A duel in which both top out on one tick is played again. In a party, whoever sent more rows is ahead.
  const isDrawn = standing.length === 0 && versus.wells === 2;
  for (const side of losers) {
    const ahead = standing.length + losers.filter(({ sent }) => sent > side.sent).length;
    givePlace(side, isDrawn ? null : ahead + 1);
  }
  if (standing.length > 1) return;
  for (const winner of standing) {
    end(winner.game, "won", eventsOf(winner));
    givePlace(winner, 1);
  }
  match.flights = [];
  match.ticksToRound = versus.betweenRounds;
  for (const own of events) own.push({ kind: "roundEnd" });
}

function startRound(match: Match, events: readonly GameEvent[][]): void {
  const { rules, random, sides } = match;
  const seed = drawBelow(random, MAX_SEED + 1);
  match.ring = drawRing(sides.length, seed);
  for (const [well, side] of sides.entries()) {
    const { game, wins, earlierJewels } = side;
    const kept = { wins, earlierJewels: earlierJewels + game.jewels };
    Object.assign(game, createGame(game, seed), { pieces: game.pieces, longestChain: game.longestChain });
    Object.assign(side, createSide(game, rules.versus, well), kept);
    itemAt(events, well).push({ kind: "round" });
  }
}

/** Creates an independent copy of the match. */
export function copyMatch(match: Match): Match {
  return {
    ...match,
    random: { ...match.random },
    sides: match.sides.map((side) => ({
      ...side,
      game: copyGame(side.game),
      coming: side.coming.map((rows) => ({ ...rows })),
    })),
    flights: match.flights.map((flight) => ({ ...flight })),
  };
}
