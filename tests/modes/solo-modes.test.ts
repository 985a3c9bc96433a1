import fc from "fast-check";
import { expect, test } from "vitest";
import { briskReplay, greedyInputs } from "../../harness/brisk-player.ts";
import { makeBoard } from "../../src/engine/board.ts";
import { createGame, levelOf } from "../../src/engine/game.ts";
import { MAGIC_PIECE, parsePiece } from "../../src/engine/piece.ts";
import { ROW } from "../../src/engine/rules.ts";
import { soloGame } from "../../src/engine/state.ts";
import { fallingMove } from "../../src/engine/view.ts";
import { startOfPiece } from "../../src/formats/tape.ts";
import { practiceFrom } from "../../src/modes/practice.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { boardOf, drop, from, run, started, ticksUntil, withRules } from "../engine/games.ts";
import { columnsOf, triplesIn } from "../engine/reference.ts";

const CHAIN = "pieces: BGR YYP\n.Y....\n.RR.GG";

test("Flash deals full rows that hold no triple, and marks a jewel in column 3 or 4", () => {
  const marks = new Set();
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 9 }), fc.nat(), (rows, seed) => {
      const game = createGame(modeSetup("flash", { rows }), seed);
      const board = makeBoard(game.well);
      expect(board.join("")).toMatch(new RegExp(`^[ROYGBP]{${6 * rows}}$`));
      expect(triplesIn(columnsOf(board, 6))).toEqual([]);
      marks.add(game.mark + 1);
    }),
    { seed: 4 },
  );
  expect(marks).toEqual(new Set([3, 4]));
});

test("Flash's stopwatch stops as the mark clears, and the game ends with that chain", () => {
  const game = from(CHAIN);
  Object.assign(game, { goal: { kind: "mark" }, mark: 2 });
  run(game, 9);
  drop(game);
  expect(game).toMatchObject({ phase: { ending: "cleared" }, ticks: 10, longestChain: 2 });
});

test("a clear that leaves Flash's mark does not end it", () => {
  const game = from("pieces: RRR\nGYB...");
  Object.assign(game, { goal: { kind: "mark" }, mark: 2 });
  drop(game);
  expect(game).toMatchObject({ phase: { kind: "falling" }, jewels: 3, mark: 2 });
});

test.each(["time-trial", "daily"])("%s ends three minutes after the countdown", (mode) => {
  const game = started(withRules(modeSetup(mode), { speeds: [0] }));
  run(game, 10_799);
  expect(game.phase.kind).toBe("falling");
  run(game, 1);
  expect(game.phase.ending).toBe("timeUp");
});

test("a chain that is running when time is up still counts", () => {
  const game = from(CHAIN, { timeLimit: 2 });
  drop(game);
  expect(game).toMatchObject({ phase: { ending: "timeUp" }, ticks: 2, score: 12 + 90 });
});

test("without gravity, a piece of Practice waits until it is dropped", () => {
  const game = started(modeSetup("practice", { level: 7, gravity: false, width: 4, height: 8 }));
  run(game, 5000);
  expect(game).toMatchObject({ pieces: 0, phase: { y: 7 * ROW } });
  drop(game);
  expect([game.pieces, levelOf(game)]).toEqual([1, 7]);
});

test("Custom keeps its speed, its colours and its size", () => {
  const game = started(modeSetup("custom", { width: 16, height: 24, colours: 3, speed: 5 }));
  game.jewels = 700;
  expect(ticksUntil(game, () => game.phase.y <= 22 * ROW)).toBe(5);
  for (let pieces = 0; pieces < 7; pieces++) drop(game);
  expect(boardOf(game)).toMatch(/^([ROY.]{16}\/?)+$/);
});

test.each([true, false])("Custom's magic can be %s", (magic) => {
  const game = started(modeSetup("custom", { magic }));
  game.jewels = 150;
  drop(game);
  expect(game.queue.next === MAGIC_PIECE).toBe(magic);
});

test.each([
  ["classic", modeSetup("classic")],
  ["flash", modeSetup("flash")],
  ["practice", withRules(modeSetup("practice"), { pieces: Array(7).fill(parsePiece("RGB")) })],
])("Practice from the middle of %s has its well, its score and its pieces to come", (_, setup) => {
  const game = soloGame(startOfPiece(briskReplay(setup, 7, 2000), 2));
  const practice = practiceFrom(game);
  const again = started(practice, practice.seed);
  const seen = (one) => [boardOf(one), fallingMove(one), one.score];
  for (let pieces = 0; pieces < 5; pieces++) {
    expect(seen(again)).toEqual(seen(game));
    const inputs = greedyInputs(game.well, game.phase);
    for (const one of [game, again]) drop(one, ...inputs);
  }
});
