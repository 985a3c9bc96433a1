// Attacks: who attacks whom, spending the meter, the flight from well to well, and the rows' arrival.

import { cancelComing, moveFloor, rowsReady, warn } from "./crush.ts";
import type { GameEvent } from "./game.ts";
import { itemAt } from "./lists.ts";
import type { InputsByWell, Match } from "./match.ts";
import { rowsToBlock } from "./meter.ts";
import type { WellIndex } from "./rules.ts";

/** Rows on their way from one well to another. */
export interface Flight {
  readonly from: WellIndex;
  readonly to: WellIndex;
  rows: number;
  /** The ticks since they were sent. */
  age: number;
}

/** The nearest well that is still standing, one way round the ring. With none, it is the neighbour. */
function nextStanding({ ring, sides }: Match, well: WellIndex, way: -1 | 1): WellIndex {
  const start = ring.indexOf(well) + ring.length;
  const wellAt = (paces: number) => itemAt(ring, (start + way * paces) % ring.length);
  for (let paces = 1; paces < ring.length; paces++)
    if (itemAt(sides, wellAt(paces)).place === null) return wellAt(paces);
  return wellAt(1);
}

export function targetOf(match: Match, well: WellIndex): WellIndex {
  return nextStanding(match, well, 1);
}

export function attackerOf(match: Match, well: WellIndex): WellIndex {
  return nextStanding(match, well, -1);
}

/** Spends the meter of each player who has pressed Attack. */
export function launchAttacks(match: Match, inputs: InputsByWell, events: readonly GameEvent[][]): void {
  const { versus } = match.rules;
  const bought = match.sides.map((side, well) =>
    side.place === null && inputs[well]?.includes("attack") ? rowsReady(side) : 0,
  );
  for (const [well, rows] of bought.entries()) {
    if (rows === 0) continue;
    const side = itemAt(match.sides, well);
    const target = targetOf(match, well);
    // With no flight to cross in, two attacks at each other on one tick cancel before anything else.
    const meetsAtOnce = versus.flight === 0 && targetOf(match, target) === well;
    const met = meetsAtOnce ? Math.min(rows, itemAt(bought, target)) : 0;
    const cancelled = cancelComing(side, (rows - met) * versus.rowBlocks);
    const left = rows - met - rowsToBlock(versus, cancelled);
    const removed = Math.min(left, side.game.well.floor - side.fixedRows);
    const sent = left - removed;
    side.meter %= versus.rowCost;
    side.sent += sent;
    itemAt(events, well).push({ kind: "attack", rows, blocked: met + cancelled, sent });
    if (removed > 0) moveFloor(side.game, -removed, itemAt(events, well));
    if (sent > 0) match.flights.push({ from: well, to: target, rows: sent, age: 0 });
  }
}

/** Call once for each tick, after `launchAttacks`. */
export function advanceFlights(match: Match, events: readonly GameEvent[][]): void {
  if (match.flights.length === 0) return;
  const { versus } = match.rules;
  if (versus.flight > 0) collide(match, events);
  for (const { to, rows, age } of match.flights) {
    const target = itemAt(match.sides, to);
    // Rows that reach a well that is out are lost.
    if (rows === 0 || age < versus.flight || target.place !== null) continue;
    // The game's clock has yet to count this tick.
    const dueAt = target.game.ticks + 1 + versus.warning;
    warn(target, { rows, dueAt, isFixed: false }, itemAt(events, to));
  }
  match.flights = match.flights.filter(({ rows, age }) => rows > 0 && age < versus.flight);
  for (const flight of match.flights) flight.age++;
}

/** Two flights between the same wells have met once their ages add up to the whole way. They cancel row for row. */
function collide({ flights, rules }: Match, events: readonly GameEvent[][]): void {
  for (const one of flights) {
    for (const other of flights) {
      const rows = Math.min(one.rows, other.rows);
      const areOpposed = one.from === other.to && one.to === other.from;
      if (rows === 0 || !areOpposed || one.age + other.age < rules.versus.flight) continue;
      for (const flight of [one, other]) {
        flight.rows -= rows;
        itemAt(events, flight.from).push({
          kind: "collision",
          rows,
          target: flight.to,
          distance: flight.age,
        });
      }
    }
  }
}
