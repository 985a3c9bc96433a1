// Versus: two games, stepped together, over several rounds.
import { attack, createSide, letRowsRise, rowsReady, type Side, send } from "./crush.ts";
import { copyGame, createGame, type GameEvent, type Input } from "./game.ts";
import { createRandom, drawBelow, MAX_SEED, type Random } from "./random.ts";
import type { MatchRules, Pair, Seat } from "./rules.ts";
import { end, isStill, tick } from "./tick.ts";
import { standsAboveRim } from "./well.ts";

export const SEATS = [0, 1] as const;

/** All the state of a match. It is plain data, so a copy of it plays on by itself. */
export interface Match {
  readonly rules: MatchRules;
  /** Deals each round its seed. */
  readonly random: Random;
  /** Their games are the same two objects all through the match. */
  readonly sides: Pair<Side>;
  /** All that has been played, and how long it is until the next round, or 0 within one. */
  ticks: number;
  ticksToRound: number;
}

export function eachSeat<Thing>(make: (seat: Seat) => Thing): Pair<Thing> {
  return [make(0), make(1)];
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function createMatch(rules: MatchRules, seed: number): Match {
  const random = createRandom(seed);
  const roundSeed = drawBelow(random, MAX_SEED + 1);
  const sides = eachSeat((seat) => createSide(createGame(rules, roundSeed), rules.versus.handicap[seat]));
  return { rules, random, sides, ticks: 0, ticksToRound: 0 };
}

export function winsOf({ sides }: Match): [number, number] {
  return [sides[0].wins, sides[1].wins];
}

export function winnerOf({ sides, rules }: Match): Seat | null {
  return SEATS.find((seat) => sides[seat].wins >= rules.versus.winsNeeded) ?? null;
}

/** Plays one tick: the attacks, then each well, then the rows that are due, then the verdict. */
export function tickMatch(match: Match, inputs: Pair<readonly Input[]>): Pair<GameEvent[]> {
  const { sides, rules } = match;
  const events = eachSeat((): GameEvent[] => []);
  if (winnerOf(match) !== null) return events;
  match.ticks++;
  if (match.ticksToRound > 0) {
    if (--match.ticksToRound === 0) startRound(match, events);
    return events;
  }

  exchangeAttacks(match, inputs, events);
  for (const seat of SEATS) {
    const side = sides[seat];
    for (const event of tick(side.game, inputs[seat])) {
      if (event.kind === "step")
        side.meter = Math.min(side.meter + event.cells.length * event.step, rules.versus.meterHolds);
      events[seat].push(event);
    }
    letRowsRise(side, rules.versus, events[seat]);
    if (isStill(side.game) && standsAboveRim(side.game.well)) end(side.game, "toppedOut", events[seat]);
  }
  judgeRound(match, events);
  return events;
}

function exchangeAttacks(
  { sides, rules: { versus } }: Match,
  inputs: Pair<readonly Input[]>,
  events: Pair<GameEvent[]>,
): void {
  const bought = eachSeat((seat) => (inputs[seat].includes("attack") ? rowsReady(sides[seat]) : 0));
  const met = Math.min(...bought);
  for (const seat of SEATS.filter((one) => bought[one] > 0)) {
    const other = otherSeat(seat);
    sides[seat].meter -= bought[seat] * versus.rowCost;
    events[seat].push({ kind: "attack", rows: bought[seat] });
    const rows = attack(sides[seat], bought[seat] - met, events[seat]);
    // The game's clock has yet to count this tick.
    send(
      sides[other],
      { rows, dueAt: sides[other].game.ticks + 1 + versus.warning, isFixed: false },
      events[other],
    );
  }
}

/** A round in which both top out on one tick does not count. */
function judgeRound(match: Match, events: Pair<GameEvent[]>): void {
  const standing = SEATS.filter((seat) => match.sides[seat].game.phase.kind !== "over");
  if (standing.length === SEATS.length) return;
  for (const seat of standing) {
    match.sides[seat].wins++;
    end(match.sides[seat].game, "won", events[seat]);
  }
  match.ticksToRound = match.rules.versus.betweenRounds;
}

function startRound({ rules, random, sides }: Match, events: Pair<GameEvent[]>): void {
  const seed = drawBelow(random, MAX_SEED + 1);
  for (const seat of SEATS) {
    const { game, wins, earlierJewels } = sides[seat];
    const kept = { wins, earlierJewels: earlierJewels + game.jewels };
    Object.assign(game, createGame(rules, seed), { pieces: game.pieces, longestChain: game.longestChain });
    Object.assign(sides[seat], createSide(game, rules.versus.handicap[seat]), kept);
    events[seat].push({ kind: "round" });
  }
}

/** To go back to a copy, play on from a copy of it. */
export function copyMatch(match: Match): Match {
  const sides = eachSeat((seat) => {
    const side = match.sides[seat];
    return { ...side, game: copyGame(side.game), coming: side.coming.map((rows) => ({ ...rows })) };
  });
  return { ...match, random: { ...match.random }, sides };
}
