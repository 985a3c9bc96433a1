import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { measure } from "../scripts/puzzles/measure.ts";
import { recordSolution } from "../src/bot/record-solution.ts";
import { LIMITS, solve } from "../src/bot/solve.ts";
import { hashOf } from "../src/engine/random.ts";
import { resolve } from "../src/engine/resolve.ts";
import { endingOf } from "../src/engine/state.ts";
import { parsePosition } from "../src/formats/position.ts";
import { playUntil, startPlayback } from "../src/formats/tape.ts";
import { PUZZLES as BUNDLED } from "../src/web/gameplay/lesson-catalogue.ts";
import { PACKS } from "../src/web/storage/lessons.ts";

const FILES = readdirSync("puzzles", { recursive: true })
  .filter((name) => name.endsWith(".txt"))
  .sort()
  .map((name) => {
    const text = readFileSync(`puzzles/${name}`, "utf8");
    return { name, position: parsePosition(text), figures: measure(text) };
  });
const PUZZLES = FILES.filter(({ name }) => !name.startsWith("lessons"));

test.each(FILES)(
  "$name is a still 6×13 well with exactly one solution, which uses every piece",
  ({ position, figures }) => {
    expect(position).toMatchObject({ width: 6, height: 13, board: resolve(position).board });
    expect(figures).toMatchObject({ moves: position.pieces.length });
  },
);

test("the proof can fail", () => {
  expect([measure("goal: chain 1\npieces: RGB\n..RR.."), measure("goal: clear\npieces: RGB")]).toEqual([
    null,
    null,
  ]);
});

test("there are 120, of one to four pieces and both goals, up to chains of 8 and more", () => {
  const seen = (read) => new Set(PUZZLES.map(read));
  expect(PUZZLES).toHaveLength(120);
  expect(seen(({ position }) => position.pieces.length)).toEqual(new Set([1, 2, 3, 4]));
  expect(seen(({ position }) => position.goal.kind)).toEqual(new Set(["clear", "chain"]));
  expect(Math.max(...seen(({ figures }) => figures.longestChain))).toBeGreaterThanOrEqual(8);
});

test("they rise in difficulty from the first to the last", () => {
  const difficulties = PUZZLES.map(({ figures }) => figures.difficulty);
  expect(difficulties).toEqual(difficulties.toSorted((one, other) => one - other));
});

test("every jewel plays a part, and no two are alike", () => {
  expect(PUZZLES.filter(({ figures }) => figures.jewelsLeft > 0)).toEqual([]);
  expect(new Set(PUZZLES.map(({ figures }) => figures.shape)).size).toBe(120);
  expect(measure("goal: chain 1\npieces: RGB\nRR....").shape).toBe(
    measure("goal: chain 1\npieces: OPY\n....YY").shape,
  );
});

test("the harder half are not solved by taking the biggest clear", () => {
  expect(PUZZLES.slice(60).filter(({ figures }) => figures.lures === 0)).toEqual([]);
});

test("the page has them all, under ids that never change", () => {
  const sizes = PACKS.map((pack) => BUNDLED.filter((entry) => entry.pack === pack).length);
  expect(sizes).toEqual([8, 20, 20, 20, 20, 20, 20]);
  expect(new Set(BUNDLED.map(({ id }) => id)).size).toBe(FILES.length);
  expect(hashOf(BUNDLED.map(({ id }) => id.replace(/^puzzle\//, "")).join())).toBe(4_083_635_150);
});

test("each solution, played through the real game's inputs, solves its puzzle", () => {
  const endings = BUNDLED.map(({ setup: { rules, goal } }) => {
    const { solutions } = solve({ ...rules, goal }, { ...LIMITS, solutions: 1 });
    const recording = recordSolution({ rules, goal }, solutions[0]);
    return endingOf(playUntil(startPlayback(recording), recording), 0);
  });
  expect(new Set(endings)).toEqual(new Set(["solved"]));
});
