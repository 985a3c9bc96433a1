import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { createBot, playGame, readPosition } from "../../src/library/index.ts";
import { EXAMPLES } from "../manual.ts";

test.each(EXAMPLES)("example %# of the manual prints what it says", ({ code, output }) => {
  expect(execFileSync(process.execPath, ["--input-type=module", "--eval", code], { encoding: "utf8" })).toBe(
    output,
  );
});

test("the bot plays a position of any size", () => {
  const position = readPosition("size: 12x20\n..........RR");
  expect(createBot()({ position, piece: "RGB", next: null })).toBe("GBR@10");
});

test("a game ends with the move that loses it", () => {
  const result = playGame(({ piece }) => `${piece}@4`, { seed: 7, pieces: 50 });
  expect(result).toMatchObject({ moves: { length: 5, 0: "GYG@4" }, over: true });
});

test.each([
  [() => createBot({ skill: 0 }), "the skill 0"],
  [() => createBot()({ position: readPosition("RGB"), piece: "", next: "RGB" }), '"" is not a piece'],
  [() => createBot({ aim: "win" }), 'unknown aim "win"'],
  [() => playGame(() => "RRR@9", { seed: 7, pieces: 5 }), 'the bot played "RRR@9"'],
  [() => playGame(createBot(), { seed: 7 }), "number of pieces undefined"],
])("misuse %# names its cause", (misuse, cause) => {
  expect(misuse).toThrow(cause);
});
