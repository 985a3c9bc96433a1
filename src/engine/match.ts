// Versus: two games, stepped together, over several rounds.

import { advanceFlights, launchAttacks } from "./attack.ts";
import { createSide, letRowsRise, type Side } from "./crush.ts";
import { copyGame, createGame, type GameEvent, type Input } from "./game.ts";
import { meterForStep } from "./meter.ts";
import { eachWell, WELLS } from "./pair.ts";
import { createRandom, drawBelow, MAX_SEED, type Random } from "./random.ts";
import type { MatchRules, Pair, WellIndex } from "./rules.ts";
import { end, isStill, tick } from "./tick.ts";
import { standsAboveRim } from "./well.ts";

/** All the state of a match. It is plain data, so a copy of it plays on by itself. */
export interface Match {
  readonly rules: MatchRules;
  /** Deals each round its seed. */
  readonly random: Random;
  /** Each side keeps the same `Game` object all through the match. */
  readonly sides: Pair<Side>;
  /** The ticks played in all rounds, and those left until the next round, which are 0 within one. */
  ticks: number;
  ticksToRound: number;
}

export function createMatch(rules: MatchRules, seed: number): Match {
  const random = createRandom(seed);
  const roundSeed = drawBelow(random, MAX_SEED + 1);
  const sides = eachWell((wellIndex) => createSide(createGame(rules, roundSeed), rules.versus, wellIndex));
  return { rules, random, sides, ticks: 0, ticksToRound: 0 };
}

export function winsOf({ sides }: Match): [number, number] {
  return [sides[0].wins, sides[1].wins];
}

export function winnerOf({ sides, rules }: Match): WellIndex | null {
  return WELLS.find((wellIndex) => sides[wellIndex].wins >= rules.versus.winsNeeded) ?? null;
}

/** Plays one tick: the attacks, then each well, then the rows that are due, then the verdict. */
export function tickMatch(match: Match, inputs: Pair<readonly Input[]>): Pair<GameEvent[]> {
  const { sides, rules } = match;
  const events = eachWell((): GameEvent[] => []);
  if (winnerOf(match) !== null) return events;
  match.ticks++;
  if (match.ticksToRound > 0) {
    if (--match.ticksToRound === 0) startRound(match, events);
    return events;
  }

  launchAttacks(sides, rules.versus, inputs, events);
  advanceFlights(sides, rules.versus, events);
  for (const wellIndex of WELLS) {
    const side = sides[wellIndex];
    for (const event of tick(side.game, inputs[wellIndex])) {
      if (event.kind === "step")
        side.meter = Math.min(
          side.meter + meterForStep(rules.versus, event.step, event.cells.length),
          rules.versus.meterHolds,
        );
      events[wellIndex].push(event);
    }
    letRowsRise(side, rules.versus, events[wellIndex]);
    if (isStill(side.game) && standsAboveRim(side.game.well)) end(side.game, "toppedOut", events[wellIndex]);
  }
  judgeRound(match, events);
  return events;
}

/** A round in which both top out on one tick does not count. */
function judgeRound(match: Match, events: Pair<GameEvent[]>): void {
  const standing = WELLS.filter((wellIndex) => match.sides[wellIndex].game.phase.kind !== "over");
  if (standing.length === WELLS.length) return;
  for (const wellIndex of standing) {
    match.sides[wellIndex].wins++;
    end(match.sides[wellIndex].game, "won", events[wellIndex]);
  }
  for (const side of match.sides) side.flights = [];
  const [winner = null] = standing;
  const isLast = winnerOf(match) !== null;
  for (const wellIndex of WELLS) events[wellIndex].push({ kind: "roundEnd", winner, isLast });
  match.ticksToRound = match.rules.versus.betweenRounds;
}

function startRound({ rules, random, sides }: Match, events: Pair<GameEvent[]>): void {
  const seed = drawBelow(random, MAX_SEED + 1);
  for (const wellIndex of WELLS) {
    const { game, wins, earlierJewels } = sides[wellIndex];
    const kept = { wins, earlierJewels: earlierJewels + game.jewels };
    Object.assign(game, createGame(rules, seed), { pieces: game.pieces, longestChain: game.longestChain });
    Object.assign(sides[wellIndex], createSide(game, rules.versus, wellIndex), kept);
    events[wellIndex].push({ kind: "round" });
  }
}

/** Creates an independent copy of the match. */
export function copyMatch(match: Match): Match {
  const sides = eachWell((wellIndex) => {
    const side = match.sides[wellIndex];
    return {
      ...side,
      game: copyGame(side.game),
      flights: side.flights.map((flight) => ({ ...flight })),
      coming: side.coming.map((rows) => ({ ...rows })),
    };
  });
  return { ...match, random: { ...match.random }, sides };
}
