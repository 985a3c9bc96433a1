import { expect, test } from "vitest";
import { createPadReader } from "../../src/web/input/pad-reader.ts";
import { PAD } from "../../src/web/storage/bindings.ts";

function pad(axes, { buttons = 12, down = [], mapping = "", id = "USB Gamepad" } = {}) {
  return {
    id,
    mapping,
    axes,
    buttons: Array.from({ length: buttons }, (_, number) => ({ pressed: down.includes(number) })),
  };
}

const withHat = (value, more) => pad([0, 0, 0, 0, 0, 0, 0, 0, 0, value], more);

test.each([
  [3.29, []],
  [1.29, []],
  [0, []],
  [-1, [PAD.up]],
  [-0.43, [PAD.right]],
  [0.14, [PAD.down]],
  [0.71, [PAD.left]],
  [0.43, [PAD.down, PAD.left]],
])("a hat on axis 9 at %d presses %j", (value, codes) => {
  expect(createPadReader(withHat(3.29))(withHat(value))).toEqual(codes);
});

test("beside a hat, button 9 is Start and button 12 is not the D-pad", () => {
  const read = createPadReader(withHat(3.29, { buttons: 14 }));
  expect(read(withHat(3.29, { buttons: 14, down: [9, 12] }))).toEqual([PAD.start, "Button112"]);
});

test("an Xbox pad through Linux's driver has its D-pad and Start, and its resting triggers press nothing", () => {
  const xbox = (axes, down) => pad(axes, { buttons: 11, down });
  const read = createPadReader(xbox([0, 0, -1, 0, 0, -1, 0, 0]));
  expect(read(xbox([0, 0, -1, 0, 0, -1, -1, 0], [7]))).toEqual([PAD.start, PAD.left]);
  expect(read(xbox([0, 0, 1, 0, 0, -1, 0, 0]))).toEqual(["Axis2+"]);
  expect(read(xbox([0, 0, -1, 0, 0, -1, 0, 0]))).toEqual([]);
});

test("a trigger that reads 0 until it is first pulled is not held once it is let go", () => {
  const xbox = (trigger) => pad([0, 0, trigger, 0, 0, 0, 0, 0], { buttons: 11 });
  const read = createPadReader(xbox(0));
  expect([-0.8, 1, -1].map((trigger) => read(xbox(trigger)))).toEqual([[], ["Axis2+"], []]);
});

test("a pedal that passes through the middle and comes back to rest is not a press", () => {
  const read = createPadReader(pad([0, 1]));
  expect([1, 0, 0, 1].map((y) => read(pad([0, y])))).toEqual([[], [], [], []]);
});

test("a stick that was held over as the pad woke works both ways once it has been let go", () => {
  const read = createPadReader(pad([-1, 0]));
  for (let reading = 0; reading < 30; reading++) read(pad([0, 0]));
  expect(read(pad([-1, 0]))).toEqual([PAD.left]);
});

test("a standard pad's right stick can be bound", () => {
  const read = createPadReader(pad([0, 0, 0, 0], { mapping: "standard", buttons: 17 }));
  expect(read(pad([0, 0, 0, -1], { mapping: "standard", buttons: 17, down: [12] }))).toEqual([
    PAD.up,
    "Axis3-",
  ]);
});
