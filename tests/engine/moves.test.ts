import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolve } from "../../src/engine/resolve.ts";
import { parsePosition } from "../../src/formats/position.ts";
import { CASES } from "../cases.ts";
import { referenceResolve } from "./reference.ts";

const play = (rows, moves) => resolve(parsePosition(`moves: ${moves}\n${rows.replaceAll("/", "\n")}`));

test("four in a row clear whole", () => {
  expect(play("RR.R..", "YBR@3")).toMatchObject({ board: ["..Y...", "..B..."], score: 60 });
});

test("a cross clears both arms", () => {
  expect(play(".R.R../.G.B..", "RRR@3")).toMatchObject({ board: [".G.B.."], chains: [[], [5]], score: 60 });
});

test("a chain fires", () => {
  expect(play("Y...../RR.GG.", "BGR@3")).toMatchObject({
    board: ["Y.B..."],
    chains: [[], [3, 3]],
    score: 90,
  });
});

test("a game ends, and later moves are ignored", () => {
  expect(play("......", "RGB@1 ".repeat(9))).toMatchObject({ over: true, chains: [[], [], [], [], [], []] });
});

describe("worked examples", () => {
  test("all are here", () => expect(CASES).toHaveLength(118));

  test.each(CASES)("$name", ({ file, result }) => {
    expect(resolve(parsePosition(file))).toEqual(result);
  });
});

function positions(sizes) {
  return fc.tuple(sizes, fc.integer({ min: 2, max: 6 })).chain(([[width, height], colours]) => {
    const letters = [..."ROYGBP".slice(0, colours)];
    const text = (unit, length) =>
      fc.string({ unit: fc.constantFrom(...unit), minLength: length, maxLength: length });
    const piece = fc.oneof({ weight: 12, arbitrary: text(letters, 3) }, fc.constant("***"));
    const move = fc.tuple(piece, fc.integer({ min: 1, max: width })).map((parts) => parts.join("@"));
    return fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      level: fc.integer({ min: 0, max: 99 }),
      rows: fc.array(text([...letters, "."], width), { maxLength: height, size: "max" }),
      moves: fc.array(move, { maxLength: 40, size: "max" }),
    });
  });
}

const between = (min, max) => fc.integer({ min, max });

test.each([
  ["small wells", fc.tuple(between(3, 7), between(3, 8)), 400],
  ["the wells of the modes", fc.constantFrom([6, 13], [10, 14]), 200],
  ["wells of any size", fc.tuple(between(3, 32), between(3, 64)), 60],
  ["the extremes", fc.constantFrom([3, 3], [32, 3], [3, 64], [32, 64]), 24],
])("the engine agrees with the reference on %s", (_, sizes, numRuns) => {
  const agrees = (position) => {
    const { width, height, level, moves, rows } = position;
    const file = [`size: ${width}x${height}`, `level: ${level}`, `moves: ${moves.join(" ")}`, ...rows].join(
      "\n",
    );
    expect(resolve(parsePosition(file))).toEqual(referenceResolve(position));
  };
  fc.assert(fc.property(positions(sizes), agrees), { seed: 1990, numRuns });
});
