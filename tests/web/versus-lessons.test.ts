import { expect, test } from "vitest";
import { endingOf } from "../../src/engine/state.ts";
import { VERSUS } from "../../src/modes/base-rules.ts";
import { isStandard } from "../../src/modes/standard.ts";
import { VERSUS_LESSONS } from "../../src/modes/versus-lessons.ts";
import { computerSource } from "../../src/runner/bot-source.ts";
import { reportMatch } from "../../src/runner/match-report.ts";
import { createRunner, stepRunner } from "../../src/runner/runner.ts";
import { opponentsBeaten } from "../../src/web/storage/progress.ts";
import { summary } from "../summaries.ts";

/** Makes each press a second after the last, and returns how the lesson ends. */
function outcome(name, presses) {
  const { setup } = VERSUS_LESSONS.find((lesson) => lesson.name === name);
  const script = presses.split(" ");
  const player = { read: ({ tick }) => (tick % 60 === 30 ? [script.shift()].filter(Boolean) : []) };
  const runner = createRunner(setup, 1, (seat) =>
    seat.kind === "person" ? player : computerSource(seat, setup.rules),
  );
  for (let tick = 0; tick < 1500; tick++) stepRunner(runner);
  return { ending: endingOf(runner.state, 0), ...reportMatch(runner.recorder).sides[0] };
}

test("blocking is won by attacking into the rival's rows, and lost by waiting", () => {
  expect(outcome("blocking", "hardDrop attack")).toMatchObject({
    ending: "won",
    made: 10,
    blocked: 6,
    sent: 7,
  });
  expect(outcome("blocking", "hardDrop")).toMatchObject({
    ending: "toppedOut",
    floors: [{ rows: 0 }, { rows: 6 }],
  });
});

test("the lessons block as a real match does", () => {
  for (const { setup } of VERSUS_LESSONS) expect(setup.rules.versus.rowBlocks).toBe(VERSUS.rowBlocks);
});

test("saving up is won only by spending all four charges at once", () => {
  expect(outcome("saving", "hardDrop hardDrop hardDrop hardDrop attack").ending).toBe("won");
  expect(
    outcome("saving", "hardDrop attack hardDrop hardDrop hardDrop attack left left hardDrop"),
  ).toMatchObject({ ending: "outOfPieces", sent: 5 });
});

test("both are standard, and a lesson beats nobody on the ladder", () => {
  expect(VERSUS_LESSONS.map(({ setup }) => isStandard(setup))).toEqual([true, true]);
  const [{ setup }] = VERSUS_LESSONS;
  const won = { ending: "won", seats: setup.seats, wins: [1, 0], place: 1 };
  expect([setup.id, null].map((puzzle) => opponentsBeaten([summary(1, { ...won, puzzle })]).size)).toEqual([
    0, 1,
  ]);
});
