import { describe, expect, test } from "vitest";
import { createGame, levelOf } from "../../src/engine/game.ts";
import { makePiece } from "../../src/engine/piece.ts";
import { createQueue, takePiece } from "../../src/engine/queue.ts";
import { levelAfter, magicEarned } from "../../src/engine/rules.ts";
import { fallingMove } from "../../src/engine/view.ts";
import { modeRules, modeSetup } from "../../src/modes/setup.ts";
import { drop, from, run, setupIn, started, untilPiece, withRules } from "../engine/games.ts";

function piecesOf(seed, count) {
  const rules = modeRules("classic");
  const queue = createQueue(rules, seed);
  return Array.from({ length: count }, () => makePiece(takePiece(queue, rules, 0)));
}

/** The mode, in a game where each piece clears itself: three jewels a drop. */
const withTriples = (mode, count) =>
  started(withRules(modeSetup(mode), { pieces: setupIn(`pieces: ${"RRR ".repeat(count)}`).rules.pieces }));

describe("pieces", () => {
  test.each([
    [0, "BGB OOO OOR PYG RRO RBB"],
    [7, "GYG BOG YPR OBP BBP RYP"],
    [2 ** 32 - 1, "ORP YOG YOR YRO PYB PGO"],
  ])("seed %i gives these for good, since links depend on it", (seed, pieces) => {
    expect(piecesOf(seed, 6).join(" ")).toBe(pieces);
  });

  test("all 216 are equally likely", () => {
    const counts = new Map();
    for (const piece of piecesOf(1, 216 * 200)) counts.set(piece, (counts.get(piece) ?? 0) + 1);
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
    expect(counts.size).toBe(216);
    // A fair draw stays under 285 in 999 tries out of 1,000.
    expect(chiSquared).toBeLessThan(285);
  });

  test("a position's pieces come first, then the seed's", () => {
    const game = from("pieces: RGB");
    expect([fallingMove(game), makePiece(game.queue.next)]).toEqual(["RGB@4", piecesOf(1, 1)[0]]);
  });
});

describe("levels", () => {
  test("the level rises with every 35 jewels", () => {
    const game = withTriples("classic", 12);
    for (let piece = 0; piece < 11; piece++) drop(game);
    expect([game.jewels, levelOf(game)]).toEqual([33, 0]);
    expect(run(game, 1, "hardDrop")).toContainEqual({ kind: "level", level: 1 });
  });

  test("it rises at the 35th jewel, not before", () => {
    expect([34, 35, 69, 70].map((jewels) => levelAfter(modeRules("arcade", { level: 5 }), jewels))).toEqual([
      5, 6, 6, 7,
    ]);
  });

  test("a position's level is fixed", () => {
    expect(levelAfter(setupIn("level: 3").rules, 1000)).toBe(3);
  });

  test("the original pace stays at level 0", () => {
    const game = withTriples("original", 20);
    for (let piece = 0; piece < 20; piece++) drop(game);
    expect([game.jewels, levelOf(game)]).toEqual([60, 0]);
  });

  test("a whole chain is scored at the level at which its piece landed", () => {
    const game = from("pieces: BGR\n.Y....\n.RR.GG", { jewelsPerLevel: 3 });
    drop(game);
    expect([levelOf(game), game.score]).toEqual([2, 12 + 30 + 60]);
  });

  test.each([
    [0, 0],
    [5, 20_000],
    [10, 50_000],
  ])("Arcade starts at level %i with %i points", (level, score) => {
    const game = createGame(modeSetup("arcade", { level }), 1);
    expect([levelOf(game), game.score, game.well.width, game.well.height]).toEqual([level, score, 6, 13]);
  });

  test("the countdown takes a second and a half", () => {
    expect(untilPiece(createGame(modeSetup("classic"), 1))).toBe(90);
  });
});

describe("the magic piece", () => {
  function piecesAfter150Jewels(mode) {
    const game = withTriples(mode, 50);
    for (let piece = 0; piece < 50; piece++) drop(game);
    return [1, 2, 3].map(() => {
      const piece = makePiece(game.phase.piece);
      drop(game);
      return piece;
    });
  }

  test("in Arcade it comes behind the piece on show, and uses none up", () => {
    const [first, second] = piecesOf(1, 2);
    expect(piecesAfter150Jewels("arcade")).toEqual([first, "***", second]);
  });

  test("one is earned at every 150th jewel", () => {
    expect([149, 150, 299, 300].map((jewels) => magicEarned(modeRules("arcade"), jewels))).toEqual([
      0, 1, 1, 2,
    ]);
  });

  test("Classic has none", () => {
    expect(piecesAfter150Jewels("classic")).toEqual(piecesOf(1, 3));
  });

  test("its jewels count towards the level", () => {
    const game = from("pieces: ***\nRG.R.R");
    drop(game);
    expect([game.jewels, game.score]).toEqual([3, 11 + 45]);
  });

  test("on the floor it scores 10,000, with no step", () => {
    const game = from("pieces: ***");
    drop(game);
    expect([game.score, game.longestChain]).toEqual([12 + 10_000, 0]);
  });
});

describe("puzzles", () => {
  test("there is no gravity", () => {
    const game = from("goal: clear\npieces: RRR");
    const { y } = game.phase;
    run(game, 2000);
    expect(game.phase.y).toBe(y);
  });

  test("a resting piece waits to be dropped", () => {
    const game = from("size: 3x3\ngoal: clear\npieces: RRR\n.G.\n.B.");
    run(game, 2000);
    expect(fallingMove(game)).toBe("RRR@2");
  });

  test.each([
    ["goal: chain 1\npieces: BGR\n.Y....\n.RR.GG", "solved"],
    ["size: 3x3\ngoal: chain 1\npieces: BGR\nR.R\nYOP\nOYB", "toppedOut"],
    ["goal: clear\npieces: RRR GGB", "solved"],
    ["goal: clear\npieces: RRG", "outOfPieces"],
    ["goal: chain 2\npieces: BGR\n.Y....\n.RR.GG", "solved"],
    ["goal: chain 3\npieces: BGR\n.Y....\n.RR.GG", "outOfPieces"],
  ])("%j ends %s", (file, ending) => {
    const game = from(file);
    drop(game);
    expect(game.phase).toEqual({ kind: "over", ending });
  });
});
