import { expect, test } from "vitest";
import { createPacing, finishFrame, takeRest } from "../../src/web/play/pacing.ts";

const never = () => false;

/** The frames that rest, in ten seconds of a screen. Frames are counted from 0, those that are missed too. */
function restsIn({ rate = 60, isMissed = never, isSlow = never, isSteering = never }) {
  const pacing = createPacing();
  return Array.from({ length: 10 * rate }, (_, count) => count).filter((count) => {
    if (isMissed(count)) return false;
    const frame = (1000 * count) / rate;
    const isRest = takeRest(pacing, frame, isSteering(count));
    finishFrame(pacing, frame + (isSlow(count) ? 12 : 1));
    return isRest;
  });
}

test.each([30, 60, 144])("a steady screen of %i Hz rests once, soon after it starts", (rate) => {
  expect(restsIn({ rate })).toEqual([12]);
});

test("a missed frame and a slow script are each followed by one rest", () => {
  expect(restsIn({ isMissed: (count) => count === 300 })).toEqual([12, 313]);
  expect(restsIn({ isSlow: (count) => count === 300 })).toEqual([12, 313]);
});

test("a rest waits for the player's hands", () => {
  expect(restsIn({ isSteering: (count) => count < 100 })).toEqual([100]);
});

test("a machine that is always late never rests, and one that is often late does so seldom", () => {
  expect(restsIn({ isSlow: () => true })).toEqual([]);
  const rests = restsIn({ isSlow: (count) => count % 25 === 0 });
  expect(rests).toHaveLength(10);
  expect(Math.min(...rests.slice(1).map((count, index) => count - rests[index]))).toBe(60);
});

test("a display too slow to make up the ticks of a rest has none", () => {
  expect(restsIn({ rate: 15 })).toEqual([]);
});
