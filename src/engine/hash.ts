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
    [queue.next ?? 0, queue.random.state, queue.dealt, queue.given, queue.magic],
    numbersOfPhase(phase),
    well.cells,
    well.marks,
  ].reduce(mixAll, hash);
}

function mixSide(hash: number, { meter, sent, place, coming, fixedRows, wins }: Side): number {
  return [
    [meter, sent, place ?? 0, fixedRows, wins],
    ...coming.map(({ rows, dueAt, isFixed }) => [rows, dueAt, Number(isFixed)]),
  ].reduce(mixAll, hash);
}

export function hashState({ games, match }: GameState): number {
  const hash = games.reduce(mixGame, EMPTY_HASH);
  if (!match) return hash >>> 0;
  return (
    [
      [match.random.state, match.ticks, match.ticksToRound],
      ...match.flights.map(({ from, to, rows, age }) => [from, to, rows, age]),
    ].reduce(mixAll, match.sides.reduce(mixSide, hash)) >>> 0
  );
}
