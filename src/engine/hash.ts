// 32 bits of everything that decides how a game goes on, for two machines to compare. A hash is never stored.

import type { Side } from "./crush.ts";
import { ENDINGS, type Game, type Phase } from "./game.ts";
import { EMPTY_HASH, mixHash } from "./random.ts";
import type { GameState } from "./state.ts";

function numbersOfPhase(phase: Phase): number[] {
  switch (phase.kind) {
    case "falling":
      return [0, phase.piece, phase.column, phase.y, phase.rested];
    case "over":
      return [1, ENDINGS.indexOf(phase.ending)];
    default:
      return [2 + ["ready", "bursting", "collapsing", "waiting"].indexOf(phase.kind), phase.ticksLeft];
  }
}

function mixAll(hash: number, numbers: ArrayLike<number>): number {
  let mixed = hash;
  for (let index = 0; index < numbers.length; index++) mixed = mixHash(mixed, numbers[index] ?? 0);
  return mixed;
}

function mixGame(hash: number, { well, queue, chain, phase, ticks, score, jewels, pieces }: Game): number {
  return [
    [well.floor, ticks, score, jewels, pieces, chain.steps],
    [queue.next ?? 0, queue.random.state, queue.given, queue.magic],
    numbersOfPhase(phase),
    well.cells,
    well.marks,
  ].reduce(mixAll, hash);
}

function mixSide(hash: number, { game, meter, flights, coming, fixedRows, wins }: Side): number {
  return [
    ...flights.map(({ rows, age }) => [rows, age]),
    ...coming.map(({ rows, dueAt, isFixed }) => [rows, dueAt, Number(isFixed)]),
  ].reduce(mixAll, mixGame(mixAll(hash, [meter, fixedRows, wins]), game));
}

export function hashState({ game, match }: GameState): number {
  if (!match) return mixGame(EMPTY_HASH, game) >>> 0;
  const hash = mixAll(EMPTY_HASH, [match.random.state, match.ticks, match.ticksToRound]);
  return match.sides.reduce(mixSide, hash) >>> 0;
}
