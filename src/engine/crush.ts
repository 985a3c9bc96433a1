// One player's part of a match: the meter, and the crush rows that come and go under the stack.

import type { Game, GameEvent } from "./game.ts";
import { rowsForMeter } from "./meter.ts";
import { ROW, type Versus, type WellIndex } from "./rules.ts";
import { isStill } from "./tick.ts";
import { stackHeight } from "./well.ts";

/** Rows that have arrived, and have yet to rise. */
interface Coming {
  rows: number;
  /** By the game's clock. */
  readonly dueAt: number;
  /** True for the end game's rows, which can be neither cancelled nor removed. */
  readonly isFixed: boolean;
}

export interface Side {
  readonly game: Game;
  meter: number;
  /** The rows that it has sent in this round. */
  sent: number;
  /** The well's place in this round, from 1. Null while it is standing. */
  place: number | null;
  /** Soonest first. */
  coming: Coming[];
  /** How many of the well's crush rows cannot be removed. */
  fixedRows: number;
  wins: number;
  /** The jewels cleared in earlier rounds. */
  earlierJewels: number;
}

export function createSide(game: Game, versus: Versus, well: WellIndex): Side {
  game.well.floor = versus.handicap[well] ?? 0;
  return {
    game,
    meter: versus.startMeter[well] ?? 0,
    sent: 0,
    place: null,
    coming: [],
    fixedRows: 0,
    wins: 0,
    earlierJewels: 0,
  };
}

/** How many rows an attack would make now. */
export function rowsReady({ meter, game: { rules } }: Side): number {
  return rules.versus ? rowsForMeter(rules.versus, meter) : 0;
}

export function rowsComing({ coming }: Side): number {
  return coming.reduce((sum, { rows }) => sum + rows, 0);
}

/** Cancels up to this many of the rows that are coming. Returns how many it cancelled. */
export function cancelComing(side: Side, rows: number): number {
  let left = rows;
  for (const coming of side.coming.filter(({ isFixed }) => !isFixed)) {
    const cancelled = Math.min(left, coming.rows);
    coming.rows -= cancelled;
    left -= cancelled;
  }
  side.coming = side.coming.filter((coming) => coming.rows > 0);
  return rows - left;
}

export function warn(side: Side, coming: Coming, events: GameEvent[]): void {
  side.coming.push(coming);
  events.push({ kind: "warning", rows: coming.rows });
}

/** Call once for each tick, after the game's own. Rows that are due wait for a running chain. */
export function letRowsRise(side: Side, versus: Versus, events: GameEvent[]): void {
  const { game } = side;
  if (game.phase.kind === "ready" || game.phase.kind === "over") return;
  const intoEndGame = game.ticks + versus.warning - versus.endGameAt;
  if (intoEndGame >= 0 && intoEndGame % versus.endGameEvery === 0)
    warn(side, { rows: 1, dueAt: game.ticks + versus.warning, isFixed: true }, events);

  for (let [next] = side.coming; next && next.dueAt <= game.ticks && isStill(game); [next] = side.coming) {
    side.coming.shift();
    if (next.isFixed) side.fixedRows += next.rows;
    moveFloor(game, next.rows, events);
  }
}

/** The falling piece keeps its place in the well, unless its stack comes up to meet it. */
export function moveFloor({ well, phase }: Game, by: number, events: GameEvent[]): void {
  well.floor += by;
  if (phase.kind === "falling") phase.y = Math.max(phase.y - by * ROW, stackHeight(well, phase.column) * ROW);
  events.push({ kind: "floor", by });
}
