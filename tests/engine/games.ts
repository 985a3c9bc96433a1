// Short ways to set a game up and to play it.

import { makeBoard } from "../../src/engine/board.ts";
import { createGame } from "../../src/engine/game.ts";
import { hashState } from "../../src/engine/hash.ts";
import { tickMatch } from "../../src/engine/match.ts";
import { tick } from "../../src/engine/tick.ts";
import { parsePosition } from "../../src/formats/position.ts";
import { positionSetup } from "../../src/modes/setup.ts";
import { playTick } from "../../src/runner/events.ts";

/** The setup with some of its rule values changed. */
export const withRules = (setup, changes) => ({ ...setup, rules: { ...setup.rules, ...changes } });

export function setupIn(file, changes = {}) {
  const position = parsePosition(file);
  return withRules(positionSetup(position), { board: position.board, ...changes });
}

/** A game whose first piece has just entered. */
export function started(spec, seed = 1) {
  const game = createGame(spec, seed);
  untilPiece(game);
  return game;
}

export const from = (file, changes) => started(setupIn(file, changes));

/** Gives the same inputs on each tick, and returns every event. */
export function run(game, ticks, ...inputs) {
  return Array.from({ length: ticks }, () => tick(game, inputs)).flat();
}

/** Plays one tick, and gives the events as the runner does. */
export const runnerTick = (game, inputs) => playTick({ games: [game], match: null }, game.ticks, [inputs]);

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

/** The versus values that the first release's replays still play by. */
export const FIRST_VERSUS = {
  wells: 2,
  winsNeeded: 2,
  betweenRounds: 150,
  ticksPerLevel: 1800,
  endGameAt: 7200,
  endGameEvery: 600,
  handicap: [0, 0],
  startMeter: [0, 0],
  meterHolds: 60,
  rowCost: 10,
  warning: 45,
  stepWeights: null,
  chargeRows: null,
  flight: 0,
  rowBlocks: 1,
};

/** Gives each well the same inputs on each tick, and returns each tick's events by well. */
export function runMatch(match, ticks, ...inputs) {
  return Array.from({ length: ticks }, () => tickMatch(match, inputs));
}

export const floors = (match) => match.sides.map(({ game }) => game.well.floor);

export const hashOfMatch = (match) => hashState({ games: match.sides.map(({ game }) => game), match });
