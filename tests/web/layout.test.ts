import fc from "fast-check";
import { expect, test } from "vitest";
import { layoutOf } from "../../src/web/render/layout.ts";

const between = (min, max) => fc.integer({ min, max });

test("any well fits any window, on whole device pixels", () => {
  const sizes = fc.record({ width: between(3, 32), height: between(3, 64) });
  const windows = fc.record({
    width: between(320, 3840),
    height: between(320, 2160),
    rem: fc.constant(13),
    pixelRatio: fc.constantFrom(0.8, 1, 1.1, 1.25, 1.5, 2, 2.625, 3),
  });
  const fits = (size, window, hasButtons) => {
    const { left, top, cell, frameSide, frameTop } = layoutOf(size, window, hasButtons);
    expect(Math.min(left - frameSide * cell, top - frameTop * cell)).toBeGreaterThanOrEqual(0);
    expect(left + (size.width + frameSide) * cell).toBeLessThanOrEqual(window.width);
    expect(top + (size.height + 3) * cell).toBeLessThanOrEqual(window.height);
    for (const length of [left, top, cell]) {
      expect(length * window.pixelRatio).toBeCloseTo(Math.round(length * window.pixelRatio));
    }
  };
  fc.assert(fc.property(sizes, windows, fc.boolean(), fits), { seed: 1990, numRuns: 500 });
});
