import { expect, test } from "vitest";
import { fitsPlan, isSound, PLANS, startsWell, traceOn } from "../../scripts/course/plans.ts";
import { recordSolution } from "../../src/bot/record-solution.ts";
import { parseMove } from "../../src/engine/piece.ts";
import { endingOf } from "../../src/engine/state.ts";
import { playUntil, startPlayback } from "../../src/formats/tape.ts";
import LESSONS from "../../src/modes/course.json" with { type: "json" };
import { isStandard } from "../../src/modes/standard.ts";
import { playBotGame } from "../../src/runner/bot-game.ts";
import { COURSE_ENTRIES, DRILL_ENTRIES } from "../../src/web/gameplay/lesson-catalogue.ts";
import { successesIn } from "../../src/web/storage/progress.ts";

test.each(Object.entries(PLANS))(
  "both positions of %s show its shape, and need every piece",
  (name, plan) => {
    expect(LESSONS[name].examples).toHaveLength(2);
    for (const example of LESSONS[name].examples) {
      const [start, moves] = [example.board.split("/"), example.moves.split(" ").map(parseMove)];
      expect([startsWell(plan, start), isSound(plan, { board: start, moves })]).toEqual([true, true]);
      let board = start;
      for (const [index, move] of moves.entries()) {
        expect(fitsPlan(plan, index, board, move)).toBe(true);
        board = traceOn(board, move).after;
      }
    }
  },
);

test("each outline can be played by ordinary inputs, and passes its lesson", () => {
  const outlined = COURSE_ENTRIES.filter(({ lesson }) => lesson.outline);
  const endings = outlined.map(({ setup, lesson }) => {
    const recording = recordSolution(setup, lesson.outline);
    return endingOf(playUntil(startPlayback(recording), recording), 0);
  });
  expect(endings).toEqual(Array(12).fill("solved"));
});

test("every stage and drill has an id of its own, and standard rules", () => {
  const all = [...COURSE_ENTRIES, ...DRILL_ENTRIES];
  expect(new Set(all.map(({ id }) => id)).size).toBe(41);
  expect(all.filter(({ setup }) => !isStandard(setup))).toEqual([]);
});

test("a drill deals random pieces until its chain is made, or they run out", () => {
  const [{ setup }] = DRILL_ENTRIES;
  const pace = { think: 0, press: 1 };
  const builder = playBotGame({ ...setup, mode: "chain" }, 1, 3, pace);
  expect([builder.ending, builder.longestChain >= 3]).toEqual(["solved", true]);
  const short = playBotGame({ ...setup, rules: { ...setup.rules, pieceLimit: 2 } }, 1, 3, pace);
  expect([short.ending, short.pieces]).toEqual(["outOfPieces", 2]);
});

test("a drill's success rate counts a try that was left, and not one that never began", () => {
  const [entry] = DRILL_ENTRIES;
  const games = [
    ["solved", 9],
    ["outOfPieces", 24],
    [null, 3],
    [null, 0],
  ].map(([ending, pieces]) => ({ puzzle: entry.id, ending, pieces }));
  expect(successesIn(games, entry)).toEqual({ passed: 1, tries: 3 });
});
