// One player's part of a match: the meter, and the crush rows that come and go under the stack.
import type { Game, GameEvent } from "./game.ts";
import { ROW, type Versus } from "./rules.ts";
import { isStill } from "./tick.ts";
import { stackHeight } from "./well.ts";

/** Rows on their way. */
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
  /** Soonest first. */
  coming: Coming[];
  /** How many of the well's crush rows cannot be removed. */
  fixedRows: number;
  wins: number;
  /** The jewels cleared in earlier rounds. */
  earlierJewels: number;
}

export function createSide(game: Game, handicap: number): Side {
  game.well.floor = handicap;
  return { game, meter: 0, coming: [], fixedRows: 0, wins: 0, earlierJewels: 0 };
}

/** How many rows the meter pays for. */
export function rowsReady({ meter, game }: Side): number {
  return Math.floor(meter / (game.rules.versus?.rowCost ?? Infinity));
}

export function rowsComing({ coming }: Side): number {
  return coming.reduce((sum, { rows }) => sum + rows, 0);
}

/** Spends rows on those that are coming, then on those under the stack. Gives the number left for the opponent. */
export function attack(side: Side, rows: number, events: GameEvent[]): number {
  let left = rows;
  for (const coming of side.coming.filter(({ isFixed }) => !isFixed)) {
    const cancelled = Math.min(left, coming.rows);
    coming.rows -= cancelled;
    left -= cancelled;
  }
  side.coming = side.coming.filter((coming) => coming.rows > 0);
  const removed = Math.min(left, side.game.well.floor - side.fixedRows);
  if (removed > 0) moveFloor(side.game, -removed, events);
  return left - removed;
}

export function send(side: Side, coming: Coming, events: GameEvent[]): void {
  if (coming.rows === 0) return;
  side.coming.push(coming);
  events.push({ kind: "warning", rows: coming.rows });
}

/** Call once for each tick, after the game's own. Rows that are due wait for a running chain. */
export function letRowsRise(side: Side, versus: Versus, events: GameEvent[]): void {
  const { game } = side;
  if (game.phase.kind === "ready" || game.phase.kind === "over") return;
  const intoEndGame = game.ticks + versus.warning - versus.endGameAt;
  if (intoEndGame >= 0 && intoEndGame % versus.endGameEvery === 0)
    send(side, { rows: 1, dueAt: game.ticks + versus.warning, isFixed: true }, events);

  for (let [next] = side.coming; next && next.dueAt <= game.ticks && isStill(game); [next] = side.coming) {
    side.coming.shift();
    if (next.isFixed) side.fixedRows += next.rows;
    moveFloor(game, next.rows, events);
  }
}

/** The falling piece keeps its place in the well, unless its stack comes up to meet it. */
function moveFloor({ well, phase }: Game, by: number, events: GameEvent[]): void {
  well.floor += by;
  if (phase.kind === "falling") phase.y = Math.max(phase.y - by * ROW, stackHeight(well, phase.column) * ROW);
  events.push({ kind: "floor", by });
}
