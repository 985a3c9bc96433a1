import { expect, test } from "vitest";
import { createPacing, finishFrame, rests } from "../../src/web/play/pacing.ts";

const never = () => false;

/** The frames that rest, in ten seconds of a screen. Frames are counted from 0, those that are missed too. */
function restsIn({ rate = 60, isMissed = never, isSlow = never, isInputWaiting = never }) {
  const pacing = createPacing();
  return Array.from({ length: 10 * rate }, (_, count) => count).filter((count) => {
    if (isMissed(count)) return false;
    const frame = (1000 * count) / rate;
    const isRest = rests(pacing, frame, isInputWaiting(count));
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
  expect(restsIn({ isInputWaiting: (count) => count < 100 })).toEqual([100]);
});

test("a machine that is always late never rests, and one that is often late does so seldom", () => {
  expect(restsIn({ isSlow: () => true })).toEqual([]);
  expect(restsIn({ isSlow: (count) => count % 25 === 0 })).toEqual([
    12, 72, 138, 198, 263, 323, 388, 448, 513, 573,
  ]);
});
