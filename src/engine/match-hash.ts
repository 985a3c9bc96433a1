import type { Side } from "./crush.ts";
import { ENDINGS, type Phase } from "./game.ts";
import type { Match } from "./match.ts";
import { EMPTY_HASH, mixHash } from "./random.ts";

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

function numbersOfSide({ game, meter, coming, fixedRows, wins }: Side): number[] {
  const { well, queue, chain } = game;
  return [
    ...[meter, fixedRows, wins, well.floor, game.ticks, game.jewels, game.pieces, chain.steps],
    ...[queue.next ?? 0, queue.random.state, queue.given, queue.magic],
    ...numbersOfPhase(game.phase),
    ...coming.flatMap(({ rows, dueAt, isFixed }) => [rows, dueAt, Number(isFixed)]),
  ];
}

/** 32 bits of all that decides how a match goes on, for two machines to compare. It is never stored. */
export function hashMatch({ random, ticks, ticksToRound, sides }: Match): number {
  let hash = [random.state, ticks, ticksToRound, ...sides.flatMap(numbersOfSide)].reduce(mixHash, EMPTY_HASH);
  for (const { game } of sides) hash = game.well.marks.reduce(mixHash, game.well.cells.reduce(mixHash, hash));
  return hash >>> 0;
}
