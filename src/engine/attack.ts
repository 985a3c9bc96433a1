// Attacks: spending the meter, the flight from well to well, and the rows' arrival.

import type { Side } from "./crush.ts";
import { cancelComing, moveFloor, rowsReady, warn } from "./crush.ts";
import type { GameEvent, Input } from "./game.ts";
import { rowsToBlock } from "./meter.ts";
import { eachWell, otherWell, WELLS } from "./pair.ts";
import type { Pair, Versus } from "./rules.ts";

type Events = Pair<GameEvent[]>;

/** Spends the meter of each player who has pressed Attack. */
export function launchAttacks(
  sides: Pair<Side>,
  versus: Versus,
  inputs: Pair<readonly Input[]>,
  events: Events,
): void {
  const bought = eachWell((well) => (inputs[well].includes("attack") ? rowsReady(sides[well]) : 0));
  // With no flight to cross in, two attacks on one tick cancel each other before anything else.
  const met = versus.flight === 0 ? Math.min(...bought) : 0;
  for (const well of WELLS.filter((one) => bought[one] > 0)) {
    const side = sides[well];
    side.meter %= versus.rowCost;
    const cancelled = cancelComing(side, (bought[well] - met) * versus.rowBlocks);
    const left = bought[well] - met - rowsToBlock(versus, cancelled);
    const removed = Math.min(left, side.game.well.floor - side.fixedRows);
    const sent = left - removed;
    events[well].push({ kind: "attack", rows: bought[well], blocked: met + cancelled, sent });
    if (removed > 0) moveFloor(side.game, -removed, events[well]);
    if (sent > 0) side.flights.push({ rows: sent, age: 0 });
  }
}

/** Call once for each tick, after `launchAttacks`. */
export function advanceFlights(sides: Pair<Side>, versus: Versus, events: Events): void {
  if (versus.flight > 0) collide(sides, versus, events);
  for (const well of WELLS) {
    const [{ flights }, target] = [sides[well], otherWell(well)];
    for (let [first] = flights; first && first.age >= versus.flight; [first] = flights) {
      flights.shift();
      // The game's clock has yet to count this tick.
      const dueAt = sides[target].game.ticks + 1 + versus.warning;
      warn(sides[target], { rows: first.rows, dueAt, isFixed: false }, events[target]);
    }
    for (const flight of flights) flight.age++;
  }
}

/** The leading flights have met once their ages add up to the whole way. They cancel row for row. */
function collide(sides: Pair<Side>, versus: Versus, events: Events): void {
  for (;;) {
    const [one, other] = [sides[0].flights[0], sides[1].flights[0]];
    if (!one || !other || one.age + other.age < versus.flight) return;
    const rows = Math.min(one.rows, other.rows);
    for (const [well, flight] of [
      [0, one],
      [1, other],
    ] as const) {
      flight.rows -= rows;
      if (flight.rows === 0) sides[well].flights.shift();
      events[well].push({ kind: "collision", rows, distance: flight.age });
    }
  }
}
