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

function numbersOfGame({ well, queue, chain, phase, ticks, score, jewels, pieces }: Game): number[] {
  return [
    ...[well.floor, ticks, score, jewels, pieces, chain.steps],
    ...[queue.next ?? 0, queue.random.state, queue.given, queue.magic],
    ...numbersOfPhase(phase),
    ...well.cells,
    ...well.marks,
  ];
}

function numbersOfSide({ game, meter, flights, coming, fixedRows, wins }: Side): number[] {
  return [
    ...[meter, fixedRows, wins],
    ...numbersOfGame(game),
    ...flights.flatMap(({ rows, age }) => [rows, age]),
    ...coming.flatMap(({ rows, dueAt, isFixed }) => [rows, dueAt, Number(isFixed)]),
  ];
}

export function hashState({ game, match }: GameState): number {
  const numbers = match
    ? [match.random.state, match.ticks, match.ticksToRound, ...match.sides.flatMap(numbersOfSide)]
    : numbersOfGame(game);
  return numbers.reduce(mixHash, EMPTY_HASH) >>> 0;
}
