import { expect, test } from "vitest";
import { stickCode } from "../../src/web/input/pad-reader.ts";
import { PAD } from "../../src/web/storage/bindings.ts";

test.each([
  ["a worn stick presses nothing", [0.35, -0.35], undefined, undefined],
  ["a firm push presses", [-0.6, 0], undefined, PAD.left],
  ["a diagonal presses only its stronger way", [0.8, 0.6], undefined, PAD.right],
  ["a held way survives a wobble", [0.45, 0], PAD.right, PAD.right],
  ["a held way survives a slide towards the diagonal", [0.68, 0.73], PAD.right, PAD.right],
  ["a stick that springs back to its drift lets go", [0.35, 0], PAD.right, undefined],
  ["up is not the D-pad's up, which drops", [0, -1], undefined, PAD.stickUp],
  ["a pad with no stick presses nothing", [], undefined, undefined],
])("%s", (_, axes, before, code) => {
  expect(stickCode(axes, before)).toBe(code);
});
