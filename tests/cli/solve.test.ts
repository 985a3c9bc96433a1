import { expect, test } from "vitest";
import { columnas } from "../command.ts";

const solve = (input, ...args) => columnas(["solve", ...args, "-"], { input });

test("--json lists the solutions, from the well that the moves leave", () => {
  const { status, stdout } = solve("goal: chain 1\nmoves: OYR@3\npieces: RGB\n...R..", "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { solutions: [["GBR@2"], ["GBR@5"]], complete: true },
  ]);
});

test("with none, the status is 1", () => {
  expect(solve("goal: clear\npieces: RGB")).toEqual({
    status: 1,
    stdout: "(standard input): 0 solutions\n",
    stderr: "",
  });
});

test("past the limit of solutions it lists that many, and says so", () => {
  const { status, stdout, stderr } = solve("size: 32x13\ngoal: chain 1\npieces: RGB YOP RRR", "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { solutions: { length: 10_000 }, complete: false }]);
  expect(stderr).toContain("limit of 10,000 solutions");
});

test.each([
  ["pieces: RGB", "goal: chain 2"],
  ["goal: clear", "pieces: RGB YYP"],
])("%j is refused, with what it lacks", (file, lack) => {
  expect(solve(file)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(lack) });
});
