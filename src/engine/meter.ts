// A player's meter: what a chain adds to it, and what it buys.

import type { Versus } from "./rules.ts";

/** The last value of a table holds for every later place, counted from 1. With no table, the value is the place. */
function valueAt(table: readonly number[] | null, place: number): number {
  return table === null ? place : (table[Math.min(place, table.length) - 1] ?? 0);
}

export function meterForStep({ stepWeights }: Versus, step: number, jewels: number): number {
  return jewels * valueAt(stepWeights, step);
}

export function chargesIn({ rowCost }: Versus, meter: number): number {
  return Math.floor(meter / rowCost);
}

export function rowsForCharges({ chargeRows }: Versus, charges: number): number {
  return valueAt(chargeRows, charges);
}

/** The rows that an attack with this meter makes. */
export function rowsForMeter(versus: Versus, meter: number): number {
  return rowsForCharges(versus, chargesIn(versus, meter));
}

/** The rows of an attack that it takes to block this many. A row that blocks fewer than it could is still spent. */
export function rowsToBlock({ rowBlocks }: Versus, rows: number): number {
  return Math.ceil(rows / rowBlocks);
}
