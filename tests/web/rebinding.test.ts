import fc from "fast-check";
import { expect, test } from "vitest";
import {
  COMMANDS,
  commandOf,
  completed,
  isPlayable,
  KEY_PRESETS,
  STANDARD_BUTTONS,
} from "../../src/web/storage/bindings.ts";
import { rebind, unbind } from "../../src/web/storage/rebinding.ts";

const { standard, modern } = KEY_PRESETS;
const slot = (command, index = 0) => ({ command, index });

test.each([
  ["a free key", slot("left"), "KeyA", { kind: "bound", bindings: { left: ["KeyA"] } }],
  ["a second key", slot("left", 1), "KeyA", { kind: "bound", bindings: { left: ["ArrowLeft", "KeyA"] } }],
  ["its own other key", slot("cycleUp"), "Space", { kind: "bound", bindings: standard }],
  [
    "another's spare key",
    slot("hardDrop"),
    "Space",
    { kind: "taken", other: "cycleUp", bindings: { hardDrop: ["Space"], cycleUp: ["ArrowUp"] } },
  ],
  [
    "another's only key",
    slot("left"),
    "KeyZ",
    { kind: "swapped", other: "cycleDown", bindings: { left: ["KeyZ"], cycleDown: ["ArrowLeft"] } },
  ],
  ["the same, with nothing to give for it", slot("left", 1), "KeyZ", { kind: "needed", other: "cycleDown" }],
  ["the same, with only Esc to give for it", slot("pause"), "KeyZ", { kind: "needed", other: "cycleDown" }],
  ["mute's key, which it can do without", slot("left", 1), "KeyM", { kind: "taken", bindings: { mute: [] } }],
  ...["Escape", "Tab", "F5", "ControlLeft", ""].map((code) => [
    `"${code}"`,
    slot("left"),
    code,
    { kind: "reserved" },
  ]),
])("asking for %s", (_, where, code, outcome) => {
  expect(rebind(standard, where, code)).toMatchObject(outcome);
});

test("a command's last key cannot be removed", () => {
  expect(unbind(standard, slot("left"))).toBeNull();
  expect(unbind(standard, slot("cycleUp")).cycleUp).toEqual(["Space"]);
});

test("Esc pauses even when the pause has another key", () => {
  expect(commandOf(rebind(standard, slot("pause"), "KeyP").bindings, "Escape")).toBe("pause");
});

test.each([
  ["a command with no key", { left: [] }],
  ["a key with two commands", { left: ["KeyZ"] }],
  ["a key of the browser's", { left: ["Tab"] }],
  ["three keys", { left: ["KeyA", "KeyB", "KeyC"] }],
])("bindings with %s are not playable", (_, change) => {
  expect(isPlayable({ ...standard, ...change })).toBe(false);
});

test("no run of changes locks the player out", () => {
  const codes = [standard, STANDARD_BUTTONS].flatMap((bindings) => Object.values(bindings).flat());
  const change = fc.tuple(
    fc.constantFrom(...COMMANDS),
    fc.nat(1),
    fc.constantFrom(null, "KeyA", "Tab", ...codes),
  );
  const staysPlayable = (start, changes) => {
    let bindings = start;
    for (const [command, index, code] of changes) {
      const changed = code
        ? rebind(bindings, { command, index }, code).bindings
        : unbind(bindings, { command, index });
      if (code && changed) expect(commandOf(changed, code)).toBe(command);
      bindings = changed ?? bindings;
      expect(isPlayable(bindings)).toBe(true);
    }
  };
  const starts = fc.constantFrom(standard, modern, STANDARD_BUTTONS);
  fc.assert(fc.property(starts, fc.array(change, { minLength: 20, maxLength: 40 }), staysPlayable), {
    seed: 1989,
  });
});

test("bindings stored before there was an undo get its key, unless that is in use", () => {
  const { undo, redo, ...earlier } = { ...standard, left: ["KeyU"] };
  expect(completed(earlier, standard)).toEqual({ ...earlier, undo: [], redo: ["KeyY"] });
});
