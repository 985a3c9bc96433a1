import { expect, test } from "vitest";
import { hashState } from "../../src/engine/hash.ts";
import { tableOf } from "../../src/modes/ranking.ts";
import { modeRules, modeSetup } from "../../src/modes/setup.ts";
import { searchAtOnce } from "../../src/runner/bot-game.ts";
import { computerSource } from "../../src/runner/bot-source.ts";
import { createRunner, stepRunner } from "../../src/runner/runner.ts";
import { tapeSources } from "../../src/runner/source.ts";

const SETUP = modeSetup("doubles", { skill: 4 });
const always = (...inputs) => ({ read: () => inputs });

/** The columns, from 0, in which the first pieces lock. */
function columnsPlayed(runner, count) {
  const columns = [];
  while (columns.length < count)
    for (const event of stepRunner(runner).confirmed)
      if (event.kind === "lock") columns.push(event.move.column);
  return columns;
}

const doubles = (...sources) => createRunner(SETUP, 7, (_, index) => sources[index]);

test("it is Arcade for two seats in one well, with a table for each start level", () => {
  expect(modeRules("doubles", { level: 5 })).toEqual(modeRules("arcade", { level: 5 }));
  expect(tableOf(modeSetup("doubles", { level: 5 }))).toBe("doubles.5");
  expect(SETUP.seats).toEqual([
    { kind: "person", well: 0 },
    { kind: "computer", well: 0, rung: 4 },
  ]);
});

test("they take one piece each, the first player first, and a press out of turn does nothing", () => {
  const runner = doubles(always("left", "hardDrop"), always("right", "right", "hardDrop"));
  expect(columnsPlayed(runner, 4)).toEqual([2, 5, 2, 5]);
});

test("the bot plays only its own pieces, and the recording replays", () => {
  const runner = doubles(
    always("left", "left", "left", "hardDrop"),
    computerSource(SETUP.seats[1], SETUP.rules, searchAtOnce),
  );
  const columns = columnsPlayed(runner, 6);
  expect([columns[0], columns[2], columns[4]]).toEqual([0, 0, 0]);

  const viewer = createRunner(SETUP, 7, tapeSources(runner.recorder));
  expect(columnsPlayed(viewer, 6)).toEqual(columns);
  expect(hashState(viewer.state)).toBe(hashState(runner.state));
});
