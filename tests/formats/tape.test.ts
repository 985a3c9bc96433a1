import fc from "fast-check";
import { expect, test } from "vitest";
import { listOf } from "../../src/engine/lists.ts";
import { MAX_WELLS } from "../../src/engine/rules.ts";
import { createCursor, createRecorder, readTick, record } from "../../src/formats/tape.ts";
import { modeSetup } from "../../src/modes/setup.ts";

const INPUTS = ["left", "right", "cycleUp", "cycleDown", "softDrop", "hardDrop", "attack"];

function recorded(ticks) {
  const recorder = createRecorder(modeSetup("classic"), 1);
  for (const inputs of ticks) record(recorder, inputs);
  return recorder;
}

const idle = (ticks) => Array(ticks).fill([]);

test("an input is one byte, and a long wait takes one more for every 31 ticks", () => {
  const { inputs } = recorded([
    [["left", "hardDrop"]],
    ...idle(1),
    [["cycleUp"]],
    ...idle(39),
    [["right"], ["attack"]],
  ]);
  expect(inputs).toEqual([
    0b00000_000, 0b00000_101, 0b00010_010, 0b11111_111, 0b01001_001, 0b00000_111, 0b00000_110,
  ]);
});

test.each([1, 2, MAX_WELLS])(
  "every input of %i wells is read back in its own well and tick, in order",
  (wells) => {
    const anyInputs = fc.array(fc.constantFrom(...INPUTS), { maxLength: 4 });
    const stretch = fc
      .tuple(
        fc.nat(100),
        fc.array(fc.oneof(fc.constant([]), anyInputs), { minLength: wells, maxLength: wells }),
      )
      .map(([wait, inputs]) => [...idle(wait), inputs]);
    const inEveryWell = (inputs) => listOf(wells, (well) => inputs[well] ?? []);
    fc.assert(
      fc.property(fc.array(stretch), (stretches) => {
        const ticks = stretches.flat();
        const recorder = recorded(ticks);
        const cursor = createCursor();
        expect(ticks.map(() => inEveryWell(readTick(cursor, recorder)))).toEqual(ticks.map(inEveryWell));
      }),
      { seed: 4, numRuns: wells > 2 ? 20 : 100 },
    );
  },
);
