import { describe, expect, test } from "vitest";
import { ROW } from "../../src/engine/rules.ts";
import { fallingMove, phaseName } from "../../src/engine/view.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { boardOf, drop, from, run, started, ticksUntil, untilPiece } from "./games.ts";

const rowOf = (game) => game.phase.y / ROW;
const untilLock = (game, ...inputs) => ticksUntil(game, () => game.phase.kind !== "falling", ...inputs);

/** Rows for a stack in one column of a 6×13 well, with no triple. */
const tower = (column, height) =>
  Array.from({ length: height }, (_, row) => "OY"[row % 2].padStart(column, ".").padEnd(6, ".")).join("\n");

describe("entering", () => {
  test.each([
    ["10x14", 6, 11],
    ["6x13", 4, 12],
    ["7x14", 4, 13],
    ["10x13", 6, 12],
    ["3x3", 2, 2],
  ])("in %s a piece enters column %i, %i rows up", (size, column, row) => {
    const game = from(`size: ${size}\npieces: RGB`);
    expect([fallingMove(game), rowOf(game)]).toEqual([`RGB@${column}`, row]);
  });

  test("with the entry column full to the rim, play goes on", () => {
    const game = from(`pieces: RGB\n${tower(4, 13)}`);
    expect(rowOf(game)).toBe(13);
    drop(game, "left");
    expect(phaseName(game)).toBe("falling");
  });

  test("a line above the rim clears, and saves the game", () => {
    const game = from(`pieces: RRR\n${tower(4, 13)}`);
    drop(game);
    expect([phaseName(game), game.jewels]).toEqual(["falling", 3]);
  });

  test("a jewel left above the rim ends the game, and nothing moves after", () => {
    const game = from(`pieces: RGB\n${tower(4, 11)}`);
    expect(run(game, 1, "hardDrop").at(-1)).toEqual({ kind: "over", ending: "toppedOut" });
    const ended = structuredClone(game);
    run(game, 100, "left", "hardDrop");
    expect(game).toEqual(ended);
  });
});

describe("steering", () => {
  test("cycle up sends the top jewel to the bottom, and cycle down undoes it", () => {
    const game = from("pieces: RGB");
    run(game, 1, "cycleUp");
    expect(fallingMove(game)).toBe("GBR@4");
    run(game, 1, "cycleDown");
    expect(fallingMove(game)).toBe("RGB@4");
  });

  test("the walls stop a piece", () => {
    const game = from("pieces: RGB");
    run(game, 9, "left");
    expect(fallingMove(game)).toBe("RGB@1");
    run(game, 9, "right");
    expect(fallingMove(game)).toBe("RGB@6");
  });

  test.each([
    ["level with its top", 60, "RGB@3"],
    ["between two rows, just below its top", 61, "RGB@4"],
  ])("sliding towards a stack while %s", (_, ticks, move) => {
    const game = from(`pieces: RGB\n${tower(3, 11)}`);
    run(game, ticks);
    run(game, 1, "left");
    expect(fallingMove(game)).toBe(move);
  });

  test("inputs act in the order made, and none after a hard drop", () => {
    const game = from("pieces: RGB YYP");
    drop(game, "left", "cycleUp", "hardDrop", "left");
    expect([boardOf(game), fallingMove(game)]).toEqual(["..G.../..B.../..R...", "YYP@4"]);
  });
});

describe("speed", () => {
  const TICKS_A_ROW = [60, 40, 28, 18, 12, 8, 16, 11, 8, 6, 4, 7, 5, 4, 3, 2, 4, 3, 2, 1.5, 1, 1, 1];

  test.each([...TICKS_A_ROW.entries()])("level %i falls a row in %d ticks", (level, ticks) => {
    const game = started(modeSetup("classic", { level }));
    run(game, 2 * ticks);
    expect(rowOf(game)).toBe(9);
  });

  test("the original pace is a row in 192 ticks", () => {
    const game = started(modeSetup("original"));
    run(game, 192);
    expect(rowOf(game)).toBe(10);
  });

  test.each([
    [0, 24],
    [20, 12],
  ])("at level %i a soft drop falls 12 rows in %i ticks, and locks at once", (level, ticks) => {
    const game = from(`level: ${level}\npieces: RGB`);
    expect(untilLock(game, "softDrop")).toBe(ticks);
    expect(game.score).toBe(12 * (level + 1));
  });

  test("two soft drops in one tick fall no further than one", () => {
    const game = from("pieces: RGB");
    run(game, 1, "softDrop", "softDrop");
    expect(rowOf(game)).toBe(11.5);
  });

  test("a level that has risen sets the speed and the points for a drop", () => {
    const game = started(modeSetup("classic"));
    game.jewels = 70;
    run(game, 28);
    expect(rowOf(game)).toBe(10);
    run(game, 1, "hardDrop");
    expect(game.score).toBe(10 * 3);
  });

  test("a hard drop scores each row boundary that it crosses, and plain falling none", () => {
    const game = from("level: 2\npieces: RGB");
    run(game, 28 + 14);
    expect([rowOf(game), game.score]).toEqual([10.5, 0]);
    run(game, 1, "hardDrop");
    expect(game.score).toBe(11 * 3);
  });
});

describe("locking", () => {
  function resting(file) {
    const game = from(file);
    ticksUntil(game, () => rowOf(game) === 1);
    return game;
  }

  test("a resting piece locks after 30 ticks", () => {
    expect(untilLock(resting("pieces: RGB\n...O.."))).toBe(30);
  });

  test.each([
    [["softDrop", "left"], "...R../...G../...B../...O.."],
    [["left", "softDrop"], "...O.."],
  ])("on a ledge, %j act in that order", (inputs, board) => {
    const game = resting("pieces: RGB\n...O..");
    run(game, 1, ...inputs);
    expect(boardOf(game)).toBe(board);
  });

  test("moving and cycling do not put the lock off", () => {
    expect(untilLock(resting("pieces: RGB\nOYOYOY"), "left", "cycleUp")).toBe(30);
  });

  test("a piece slid off a ledge just before the lock falls on, and rests afresh", () => {
    const game = resting("pieces: RGB\n...O..");
    run(game, 29);
    run(game, 1, "left");
    expect(untilLock(game)).toBe(59 + 30);
    expect(boardOf(game)).toBe("..R.../..G.../..BO..");
  });
});

describe("between pieces", () => {
  test("the next piece enters 12 ticks after a quiet landing", () => {
    const game = from("pieces: RGB");
    run(game, 1, "hardDrop");
    expect(untilPiece(game)).toBe(12);
  });

  test("each step bursts for 12 ticks and falls for 12", () => {
    const game = from("pieces: BGR\n.Y....\n.RR.GG");
    run(game, 1, "hardDrop");
    const lengths = ["bursting", "collapsing", "bursting", "collapsing", "waiting"].map((kind) =>
      ticksUntil(game, () => game.phase.kind !== kind),
    );
    expect(lengths).toEqual([12, 12, 12, 12, 12]);
    expect([boardOf(game), game.longestChain]).toEqual([".Y.B..", 2]);
  });

  test("inputs do nothing", () => {
    const game = from("pieces: RGB YYP");
    run(game, 1, "hardDrop");
    run(game, 12, "left", "cycleUp", "hardDrop");
    expect([fallingMove(game), rowOf(game)]).toEqual(["YYP@4", 12]);
  });
});
