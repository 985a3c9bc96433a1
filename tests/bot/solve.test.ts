import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS, solve } from "../../src/bot/solve.ts";
import { makeMove, makePiece } from "../../src/engine/piece.ts";
import { setupIn } from "../engine/games.ts";
import { anyObservation } from "./observations.ts";
import { plainSolutions } from "./plain-search.ts";

function puzzleIn(file) {
  const { rules, goal } = setupIn(file);
  return { ...rules, goal };
}

const textsOf = ({ solutions }) => solutions.map((moves) => moves.map(makeMove).join(" "));

test("it finds what a plain search finds", () => {
  const anyGoal = fc.constantFrom(
    { kind: "clear" },
    { kind: "chain", steps: 1 },
    { kind: "chain", steps: 2 },
  );
  let solvable = 0;
  fc.assert(
    fc.property(anyObservation, anyGoal, fc.boolean(), (observation, goal, hasThird) => {
      const pieces = [
        observation.piece,
        observation.next,
        ...(hasThird && observation.width < 5 ? [observation.piece] : []),
      ];
      const puzzle = { ...observation, pieces, goal };
      const found = textsOf(solve(puzzle));
      expect(found.toSorted()).toEqual(plainSolutions({ ...puzzle, pieces: pieces.map(makePiece) }).sort());
      expect(found).toEqual(found.toSorted((one, other) => one.length - other.length));
      solvable += Number(found.length > 0);
    }),
    { seed: 7, numRuns: 150 },
  );
  expect(solvable).toBeGreaterThan(30);
});

test("a solution stops where the goal is first met", () => {
  const found = textsOf(solve(puzzleIn("size: 3x5\ngoal: clear\npieces: RRR GGG")));
  expect(found).toEqual(["RRR@1", "RRR@2", "RRR@3"]);
});

test("a clear that leaves a jewel above the rim is no solution", () => {
  expect(textsOf(solve(puzzleIn("size: 3x3\ngoal: chain 1\npieces: GBR\nR.R\nOYO\nYOY")))).toEqual([]);
});

test.each([
  ["solutions", { solutions: 2 }, "goal: clear\npieces: RRR", 2],
  [null, { solutions: 7 }, "goal: clear\npieces: RRR", 6],
  ["moves", { moves: 100 }, "goal: chain 9\npieces: RGB YOP", 0],
  ["pieces", { pieces: 2 }, "goal: chain 9\npieces: RRR RRR RRR", 0],
])("the limit that it meets is %s", (limit, limits, file, found) => {
  expect(solve(puzzleIn(file), { ...LIMITS, ...limits })).toMatchObject({
    limit,
    solutions: { length: found },
  });
});
