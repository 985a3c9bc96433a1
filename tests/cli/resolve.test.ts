import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { afterAll, expect, test } from "vitest";
import { describeChains } from "../../src/cli/describe-chains.ts";
import { parsePosition } from "../../src/formats/position.ts";
import { CASES } from "../cases.ts";
import { columnas } from "../command.ts";

const CHAIN = "size: 6×13\nmoves: BGR@3\nY.....\nRR.GG.\n";
const RESULT = { board: ["Y.B..."], chains: [[], [3, 3]], score: 90, over: false };

const cwd = mkdtempSync(join(tmpdir(), "columnas-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function file(name, content) {
  writeFileSync(join(cwd, name), content);
  return name;
}

const resolve = (...args) => columnas(["resolve", ...args], { cwd });
const jsonLines = (text) => text.trim().split("\n").map(JSON.parse);

test("--json gives one line for each file, in order", () => {
  const { status, stdout } = resolve(
    "--json",
    ...CASES.map((each, index) => file(`${index}.txt`, each.file)),
  );
  expect(jsonLines(stdout)).toEqual(CASES.map(({ result }, index) => ({ ...result, file: `${index}.txt` })));
  expect(status).toBe(0);
});

test("for people, each step is shown, plain in a pipe", () => {
  expect(resolve(file("chain.txt", CHAIN)).stdout).toBe(`chain.txt (6x13, level 0)

Move 1, BGR@3, step 1: 3 jewels, 30 points
  │ .  .  B  .  .  . │
  │ Y  .  G  .  .  . │
  │[R][R][R] G  G  . │
  └──────────────────┘

Move 1, BGR@3, step 2: 3 jewels, 60 points
  │ .  .  B  .  .  . │
  │ Y  . [G][G][G] . │
  └──────────────────┘

Result: 90 points
  │ Y  .  B  .  .  . │
  └──────────────────┘

`);
});

test("in colour, the words and pictures are the same", () => {
  const report = (colour) => [...describeChains("chain.txt", parsePosition(CHAIN), colour)].join("\n");
  expect(report(true)).not.toBe(report(false));
  expect(stripVTControlCharacters(report(true))).toBe(report(false));
});

test("the end of the game is told, with the moves that it cut off", () => {
  const { stdout } = resolve(file("over.txt", "size: 3x3\nmoves: RGB@1 RGB@1 RGB@2"));
  expect(stdout).toContain("Game over: a jewel stands above the rim. 1 later move ignored.");
});

test("a title cannot command the terminal", () => {
  expect(resolve(file("title.txt", "title: \u001b[2Jhi")).stdout).toContain("title.txt: \\u{1b}[2Jhi");
});

test("- is standard input", () => {
  expect(JSON.parse(columnas(["resolve", "-", "--json"], { input: CHAIN }).stdout)).toMatchObject(RESULT);
});

test.each([
  ["UTF-8", Buffer.from(`\uFEFF# \uFFFD\n${CHAIN}`)],
  ["UTF-16LE", Buffer.from(`\uFEFF${CHAIN}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${CHAIN}`, "utf16le").swap16()],
])("%s with its mark is read", (name, bytes) => {
  expect(JSON.parse(resolve("--json", file(name, bytes)).stdout)).toMatchObject(RESULT);
});

test("each bad file is named with its line and cause, and does not stop the others", () => {
  const bad = [
    file("letter.txt", "RGB\nRXB"),
    "missing.txt",
    ".",
    file("latin1.txt", Buffer.from(CHAIN, "latin1")),
  ];
  const { status, stdout, stderr } = resolve(
    "--json",
    ...bad,
    file("big.txt", "#".repeat(2 ** 20 + 1)),
    file("ok.txt", CHAIN),
  );
  expect(stderr.trim().split("\n")).toEqual([
    expect.stringMatching(/^letter.txt:2: unknown letter "X"/),
    "missing.txt: there is no such file",
    ".: this is a folder, not a file",
    expect.stringMatching(/^latin1.txt:1: the size "6\uFFFD13" is not/),
    "big.txt: the text is larger than the limit of 1 MiB",
  ]);
  expect(jsonLines(stdout)).toEqual([{ ...RESULT, file: "ok.txt" }]);
  expect(status).toBe(2);
});
