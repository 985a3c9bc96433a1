// Short ways to set a game up and to play it.

import { makeBoard } from "../../src/engine/board.ts";
import { createGame } from "../../src/engine/game.ts";
import { tick } from "../../src/engine/tick.ts";
import { parsePosition } from "../../src/formats/position.ts";
import { positionSetup } from "../../src/modes/setup.ts";
import { playTick } from "../../src/runner/events.ts";

export function rulesOf(file, changes = {}) {
  const position = parsePosition(file);
  return { ...positionSetup(position).rules, board: position.board, ...changes };
}

/** A game whose first piece has just entered. */
export function started(rules, seed = 1) {
  const game = createGame(rules, seed);
  untilPiece(game);
  return game;
}

export const from = (file, changes) => started(rulesOf(file, changes));

/** Gives the same inputs on each tick, and returns every event. */
export function run(game, ticks, ...inputs) {
  return Array.from({ length: ticks }, () => tick(game, inputs)).flat();
}

/** Plays one tick, and gives the events as the runner does. */
export const runnerTick = (game, inputs) => playTick({ game, match: null }, game.ticks, [inputs, []]);

/** The number of ticks until `isDone`. */
export function ticksUntil(game, isDone, ...inputs) {
  for (let ticks = 0; ticks < 10_000; ticks++) {
    if (isDone()) return ticks;
    tick(game, inputs);
  }
  throw new Error("it never happened");
}

export function untilPiece(game) {
  return ticksUntil(game, () => ["falling", "over"].includes(game.phase.kind));
}

/** Plays the inputs and a hard drop, then waits for the next piece. */
export function drop(game, ...inputs) {
  tick(game, [...inputs, "hardDrop"]);
  untilPiece(game);
}

export const boardOf = (game) => makeBoard(game.well).join("/");
