import { expect, test } from "vitest";
import { costliestHabit, missedPositions } from "../../src/bot/habits.ts";
import { effectOf } from "../../src/bot/move-effect.ts";
import { growthOf, shapesOf } from "../../src/bot/shapes.ts";
import { traceMove, winsGame } from "../../src/bot/trace.ts";
import { waitingChainIn } from "../../src/bot/waiting.ts";
import { parseMove } from "../../src/engine/piece.ts";
import { modeSetup } from "../../src/modes/setup.ts";

const SIZE = { width: 6, height: 13 };
const observed = (board) => ({
  ...SIZE,
  entryRow: 12,
  colours: 6,
  board: board.split("/"),
  piece: 0,
  next: null,
});
const traced = (board, move) => traceMove(observed(board), parseMove(move));

/** Red in column 5 clears the reds, and the green over them falls into its row. */
const TWO = "..G.../GGRR..";

test("a waiting chain has its trigger, and each jewel's step where it stands", () => {
  const { steps, trigger, cleared } = waitingChainIn(SIZE, TWO.split("/"));
  expect([steps, trigger]).toEqual([2, { column: 4, row: 0, jewel: 1 }]);
  expect(
    cleared
      .filter(({ step }) => step === 2)
      .map(({ column, row }) => [column, row])
      .sort(),
  ).toEqual([
    [0, 0],
    [1, 0],
    [2, 1],
  ]);
});

test("a stack at the rim takes no trigger", () => {
  expect([3, 4].map((height) => waitingChainIn({ width: 3, height }, ["R..", "R..", "B.."]).steps)).toEqual([
    0, 1,
  ]);
});

test.each([
  ["YBR@5", { kind: "setsOff", to: 2 }],
  ["YBP@5", { kind: "breaks", from: 2 }],
  ["YBP@6", { kind: "keeps", to: 2 }],
])("over a chain of two, %s %o", (move, effect) => {
  expect(effectOf(observed(TWO), traced(TWO, move), false)).toMatchObject(effect);
});

test("a move that adds a step at the tail grows the chain", () => {
  const board = "..YY../.YGG../.PBGY.";
  const move = traced(board, "YGG@4");
  expect(effectOf(observed(board), move, false)).toEqual({ kind: "grows", from: 2, to: 3 });
  expect(growthOf(waitingChainIn(SIZE, board.split("/")), waitingChainIn(SIZE, move.after))).toBe("tail");
});

test("a move that tops out loses, and leaves no chain waiting", () => {
  const board = "...O../..OYY./..YYO./.OPPB./.OGRRB/GRYYBP/PBGOPG/RYPROR/GPYORY/YRBPGG/RBYRGO";
  const move = traced(board, "PBY@4");
  expect(effectOf(observed(board), move, false)).toEqual({ kind: "loses", from: 2, to: 0 });
  expect(waitingChainIn(SIZE, move.after).steps).toBe(0);
});

test.each([
  ["YPO", "blocksNext"],
  ["YYY", "keeps"],
])("a move that fills the last low stack, with %s to come, %s", (next, kind) => {
  const low = {
    ...observed("RG./GB."),
    width: 3,
    height: 4,
    entryRow: 3,
    next: parseMove(`${next}@1`).piece,
  };
  expect(effectOf(low, traceMove(low, parseMove("OPO@3")), false).kind).toBe(kind);
});

test.each([
  [{ kind: "jewels", jewels: 3 }, null, "setsOff"],
  [{ kind: "jewels", jewels: 4 }, null, "loses"],
  [{ kind: "mark" }, 0, "setsOff"],
  [{ kind: "mark" }, 2, "loses"],
  [{ kind: "chain", steps: 1 }, null, "loses"],
])("a line that leaves a jewel above the rim, under %j with the mark in %s, %s", (goal, mark, kind) => {
  const low = { ...observed(".RG/RGB"), width: 3, height: 3 };
  const game = { rules: { ...modeSetup("practice").rules, height: 3 }, goal, jewels: 0, mark };
  const move = traceMove(low, parseMove("YOR@3"));
  expect(effectOf(low, move, winsGame(game, move)).kind).toBe(kind);
});

test.each([
  ["G...../G...../RR..../GBY...", "YBR@3", "splitColumn"],
  [TWO, "YBR@5", "rowDrop"],
  [".GG.../GRR...", "YBR@4", "rowPair"],
  ["..G.../..B.../.GY.../GBRR..", "YBR@5", "diagonalDrop"],
])("%s and %s is a %s", (board, move, shape) => {
  expect(shapesOf(traced(board, move))).toEqual([shape]);
});

test("the habit that cost the most is the one whose faults add up highest, with its count", () => {
  const missed = (board, move) => ({
    kind: "missedChain",
    better: traced(board, move),
    observation: observed(board),
  });
  const diagonal = missed("..G.../..B.../.GY.../GBRR..", "YBR@5");
  const points = [diagonal, { kind: "neared" }, diagonal, missed(TWO, "YBR@5")];
  expect(costliestHabit(points, ({ kind }) => (kind === "neared" ? 3 : 2))).toEqual({
    habit: "missedDiagonals",
    count: 2,
  });
  expect(missedPositions(points).map(({ goal }) => goal)).toEqual(Array(3).fill({ kind: "chain", steps: 2 }));
});
