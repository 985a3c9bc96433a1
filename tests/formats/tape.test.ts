import fc from "fast-check";
import { expect, test } from "vitest";
import { readTick, record, startPlayback } from "../../src/formats/tape.ts";
import { modeRules } from "../../src/modes/setup.ts";

const INPUTS = ["left", "right", "cycleUp", "cycleDown", "softDrop", "hardDrop", "attack"];

function recorded(ticks) {
  const recorder = { rules: modeRules("classic"), seed: 1, inputs: [], ticks: 0, lastAt: 0 };
  for (const inputs of ticks) record(recorder, ...inputs);
  return recorder;
}

const idle = (ticks) => Array(ticks).fill([[], []]);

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

test("every input is read back on its own tick, in order", () => {
  const anyInputs = fc.array(fc.constantFrom(...INPUTS), { maxLength: 4 });
  const stretch = fc
    .tuple(fc.nat(100), anyInputs, anyInputs)
    .map(([wait, ...inputs]) => [...idle(wait), inputs]);
  fc.assert(
    fc.property(fc.array(stretch), (stretches) => {
      const ticks = stretches.flat();
      const recorder = recorded(ticks);
      const playback = startPlayback(recorder);
      expect(ticks.map(() => readTick(playback, recorder))).toEqual(ticks);
    }),
    { seed: 4 },
  );
});
