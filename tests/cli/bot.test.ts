import { expect, test } from "vitest";
import { seededPieces } from "../../src/bot/untimed-game.ts";
import { makePiece } from "../../src/engine/piece.ts";
import { columnas } from "../command.ts";

const FILE = "level: 2\nmoves: BGR@3\npieces: RGB YYP *** OGO PPP BRY\nY.....\nRR.GG.";
const run = (input, ...args) => columnas([...args, "-"], { input });

test.each([[[]], [["--aim", "chain", "--skill", "2"]]])(
  "with %j it plays every piece, for the score that resolve gives",
  (options) => {
    const { status, stdout, stderr } = run(FILE, "bot", "--json", ...options);
    const { moves, score } = JSON.parse(stdout);
    expect([status, stderr, moves.length]).toEqual([0, "", 6]);
    const again = run(FILE.replace("BGR@3", `BGR@3 ${moves.join(" ")}`), "resolve", "--json");
    expect(JSON.parse(again.stdout).score).toBe(score);
  },
);

test("it stops when the game is over", () => {
  const { stdout } = run(`size: 3x3\npieces: ${"ROY GBP ".repeat(20)}\nOPO\nYOY`, "bot", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ moves: { length: 1 }, over: true });
});

test("without --json it tells each move", () => {
  expect(run(FILE, "bot").stdout).toMatch(/Move 7, ...@\d.*Result: /s);
});

test("a file with no pieces is refused", () => {
  expect(run("RGB", "bot")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("nothing to play"),
  });
});

test("at its best it builds a chain of twelve", () => {
  const pieces = seededPieces(1, 200, 6).map(makePiece).join(" ");
  const { moves, over } = JSON.parse(run(`pieces: ${pieces}`, "bot", "--json", "--aim", "chain").stdout);
  const { chains } = JSON.parse(run(`moves: ${moves.join(" ")}`, "resolve", "--json").stdout);
  expect(over).toBe(false);
  expect(Math.max(...chains.map((steps) => steps.length))).toBeGreaterThanOrEqual(12);
});
