import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makePosition, parsePosition } from "../../src/formats/position.ts";
import { PositionError } from "../../src/formats/position-error.ts";

const CLEAN = "size: 6x13\nlevel: 2\nmoves: BGR@3 ***@1\npieces: RGB YYP\ngoal: chain 2\nY.....\nRR.GG.\n";

function refusal(text) {
  try {
    parsePosition(text);
    return "accepted";
  } catch (error) {
    if (!(error instanceof PositionError)) throw error;
    return `${error.line}: ${error.message}`;
  }
}

test.each([
  ["small letters", CLEAN.toLowerCase()],
  ["capitals", CLEAN.toUpperCase()],
  ["spaces and tabs between cells", CLEAN.replace("RR.GG.", "R R\t. G  G .")],
  ["spaces around everything", CLEAN.replace(/[:@x\n]/g, " \t$& ")],
  ["no space after a colon", CLEAN.replaceAll(": ", ":")],
  ["commas", CLEAN.replace("@3 ", "@3,").replace("RGB ", "RGB , ")],
  ["× in the size", CLEAN.replace("6x13", "6×13")],
  ["blank lines and comments", CLEAN.replaceAll("\n", "\n\n  # a note: here\n")],
  ["headers in another order", `goal: chain 2\n${CLEAN.replace("goal: chain 2\n", "")}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["no last newline", CLEAN.trimEnd()],
  ["a byte-order mark", `\uFEFF${CLEAN}`],
])("a file with %s reads as a clean one", (_, text) => {
  expect(parsePosition(text)).toEqual(parsePosition(CLEAN));
});

test.each([
  ["RGBRGBRGBR", 10, 14],
  ["RGBR", 4, 13],
  ["level: 1", 6, 13],
  ["size: 3x3", 3, 3],
  ["size: 32x64", 32, 64],
])("%j is %i by %i", (text, width, height) => {
  expect(parsePosition(text)).toMatchObject({ width, height });
});

test("a title keeps its case, colons and #", () => {
  expect(parsePosition("title: Puzle #2: ¡Olé!").title).toBe("Puzle #2: ¡Olé!");
});

test.each([
  ["", "1: the text is empty"],
  ["# only a note\n\n", "1: the text is empty"],
  ["RGB\nRXB", '2: unknown letter "X"'],
  ["R*B", '1: unknown letter "*"'],
  ["R\u001bB", '1: unknown letter "\\u{1b}"'],
  ["\r\n\r\nspeed: 3", '3: unknown header "speed"'],
  ["level: 1\nLEVEL: 1", '2: the header "level" is given twice, first on line 1'],
  ["RGB\nlevel: 1", '2: the header "level" comes after a row'],
  ["RGB\nRGBY", "2: this row is 4 wide, but the well's width is 3"],
  ["size: 6x13\nRGB", "2: this row is 3 wide, but the well's width is 6"],
  ["size 6x13", '1: the header "size" needs a colon'],
  ["RG", "1: this row is 2 wide"],
  ["size: 3x3\nRGB\nGBR\nRGB\nGBR", "5: there are 4 rows, but the well holds only 3"],
  ["size: 2x13", '1: the size "2x13"'],
  ["size: 33x13", '1: the size "33x13"'],
  ["size: 6x65", '1: the size "6x65"'],
  ["level: 100", '1: the level "100"'],
  ["level: -1", '1: the level "-1"'],
  ["level: 1.5", '1: the level "1.5"'],
  ["goal: chain 0", '1: the goal "chain 0"'],
  ["moves: RGB@7", '1: the column of "RGB@7" is outside the well, whose columns are 1 to 6'],
  ["moves: RGB@0", '1: the column of "RGB@0" is outside'],
  ["moves: RGB", '1: "RGB" is not a move'],
  ["moves: R*B@1", '1: "R*B@1" is not a move'],
  ["pieces: RG.", '1: "RG." is not a piece'],
])("%j is refused with its line and cause", (text, start) => {
  expect(refusal(text).slice(0, start.length)).toBe(start);
});

describe("limits", () => {
  test.each([
    ["moves", (count) => `moves: ${"RGB@1 ".repeat(count)}`, 100_000, "limit of 100,000"],
    ["pieces", (count) => `pieces: ${"RGB ".repeat(count)}`, 100_000, "limit of 100,000"],
    ["a title", (count) => `title: ${"💎".repeat(count)}`, 80, "the limit is 80"],
    ["a file", (count) => "RGB".padEnd(count), 2 ** 20, "limit of 1 MiB"],
  ])("%s: at the limit it is read, and past it the limit is named", (_, fileOf, limit, words) => {
    expect(refusal(fileOf(limit))).toBe("accepted");
    expect(refusal(fileOf(limit + 1))).toContain(words);
  });
});

test("a damaged file is read or refused in one short line, and never crashes the reader", () => {
  const damaged = fc
    .tuple(fc.nat(CLEAN.length), fc.nat(6), fc.string({ unit: "binary" }))
    .map(([at, cut, junk]) => CLEAN.slice(0, at) + junk + CLEAN.slice(at + cut));
  const isAnswered = (text) => /^(accepted|\d+: [^\p{Cc}]{10,400})$/u.test(refusal(text));
  fc.assert(fc.property(damaged, isAnswered), { seed: 1990, numRuns: 2000 });
});

test.each([
  "title: # Uno: dos\nsize: 4x5\nlevel: 7\ngoal: chain 3\nmoves: RGB@1 ***@4\npieces: YYP ***\n\nR...\n..G.\n",
  "size: 6x13\ngoal: clear\n\n",
])("%j is written as it was read", (text) => {
  expect(makePosition(parsePosition(text))).toBe(text);
});
