import { expect, test } from "vitest";
import * as columnas from "../../src/library/index.ts";

const { PositionError, playMove, readPosition, startGame } = columnas;

test("the package exports these, and no more", () => {
  expect(Object.keys(columnas).sort()).toEqual([
    "PositionError",
    "createBot",
    "playArena",
    "playGame",
    "playMove",
    "readPosition",
    "startGame",
  ]);
});

test("a position is read settled, with its moves played", () => {
  expect(readPosition("title: Two\ngoal: chain 2\npieces: rgb\nmoves: BGR@3\nY.....\nRR.GG.")).toEqual({
    width: 6,
    height: 13,
    level: 0,
    board: ["Y.B..."],
    over: false,
    pieces: ["RGB"],
    goal: { kind: "chain", steps: 2 },
    title: "Two",
  });
});

test("a move gives a new position, and leaves the old one", () => {
  const before = readPosition("level: 1\nY.....\nRR.GG.");
  expect(playMove(before, "BGR@3")).toEqual({
    position: { ...before, board: ["Y.B..."] },
    chain: [3, 3],
    points: 180,
  });
  expect(before.board).toEqual(["Y.....", "RR.GG."]);
});

test("bad text throws a PositionError with its line", () => {
  expect(() => readPosition("RGB\nRXB")).toThrow(expect.objectContaining({ name: "PositionError", line: 2 }));
  expect(() => playMove(readPosition("RGB"), "RGB@4")).toThrow(PositionError);
});

test("a position that a caller has edited is checked and settled first", () => {
  const position = readPosition("size: 3x3");
  expect(() => playMove({ ...position, board: ["RX."] }, "RGB@1")).toThrow('unknown letter "X"');
  expect(() => playMove({ ...position, board: Array(12).fill("RG.") }, "RGB@1")).toThrow("holds only 3");
  expect(playMove({ ...position, board: ["RRR"] }, " rgb @ 1")).toMatchObject({ chain: [], points: 0 });
});

test("bytes are not taken for text", () => {
  expect(() => readPosition(Buffer.from("RGB"))).toThrow('read its file as "utf8"');
});

test("no move follows the end", () => {
  const { position } = playMove(readPosition("size: 3x3\nY.."), "RGB@1");
  expect(position.over).toBe(true);
  expect(() => playMove(position, "RGB@2")).toThrow("the game is over");
});

test("a game runs tick by tick to its end", () => {
  const game = startGame({ mode: "arcade", seed: 7, level: 5 });
  const { next } = game;
  expect(game).toMatchObject({ phase: "ready", piece: null, score: 20_000, level: 5, jewels: 0, board: [] });
  while (game.phase === "ready") game.tick();
  expect(game.piece).toBe(`${next}@4`);
  expect(game.tick(["left", "hardDrop"])[0]).toEqual({ kind: "lock", move: `${next}@3`, points: 0 });

  const events = Array.from({ length: 1000 }, () => game.tick(["hardDrop"])).flat();
  expect([game.phase, events.at(-1)]).toEqual(["over", { kind: "over" }]);
  expect(game.board.length).toBeGreaterThan(13);
});

test.each([
  [{ mode: "tetris", seed: 1 }, 'unknown mode "tetris"'],
  [{ mode: "classic", seed: -1 }, "the seed -1"],
  [{ mode: "classic", seed: 0.5 }, "the seed 0.5"],
  [{ mode: "classic", seed: "7" }, "must be numbers"],
  [{ mode: "arcade", seed: 1, level: 3 }, "arcade cannot start at level 3"],
])("%j does not start", (options, cause) => {
  expect(() => startGame(options)).toThrow(cause);
});

test("an unknown input is named", () => {
  expect(() => startGame({ mode: "classic", seed: 1 }).tick(["up"])).toThrow('unknown input "up"');
});
