import { expect, test } from "vitest";
import { searchAtOnce } from "../../src/arena/entrant.ts";
import { hashState } from "../../src/engine/hash.ts";
import { tableOf } from "../../src/modes/ranking.ts";
import { seatsOf } from "../../src/modes/seats.ts";
import { modeRules, modeSetup } from "../../src/modes/setup.ts";
import { seatedBot } from "../../src/runner/bot-source.ts";
import { createRunner, stepRunner } from "../../src/runner/runner.ts";
import { tapeSeats } from "../../src/runner/tape-source.ts";

const RULES = modeRules("doubles");
const always = (...inputs) => ({ read: () => inputs });

/** The columns, from 0, in which the first pieces lock. */
function columnsPlayed(runner, count) {
  const columns = [];
  while (columns.length < count)
    for (const event of stepRunner(runner).confirmed)
      if (event.kind === "lock") columns.push(event.move.column);
  return columns;
}

const doubles = (first, second) =>
  createRunner(
    RULES,
    7,
    [first, second].map((source) => ({ well: 0, source })),
  );

test("it is Arcade for two seats in one well, with a table for each start level", () => {
  expect(modeRules("doubles", { level: 5 })).toEqual(modeRules("arcade", { level: 5 }));
  expect(tableOf(modeSetup("doubles", { level: 5 }))).toBe("doubles.5");
  expect(seatsOf(modeSetup("doubles", { skill: 4 }))).toEqual([
    { index: 0, well: 0, bot: null },
    { index: 1, well: 0, bot: 4 },
  ]);
});

test("they take one piece each, the first player first, and a press out of turn does nothing", () => {
  const runner = doubles(always("left", "hardDrop"), always("right", "right", "hardDrop"));
  expect(columnsPlayed(runner, 4)).toEqual([2, 5, 2, 5]);
});

test("the bot plays only its own pieces, and the recording replays with one seat", () => {
  const runner = doubles(always("left", "left", "left", "hardDrop"), seatedBot(4, RULES, 0, searchAtOnce));
  const columns = columnsPlayed(runner, 6);
  expect([columns[0], columns[2], columns[4]]).toEqual([0, 0, 0]);

  const viewer = createRunner(RULES, 7, tapeSeats(runner.recorder));
  expect(columnsPlayed(viewer, 6)).toEqual(columns);
  expect(hashState(viewer.state)).toBe(hashState(runner.state));
});
