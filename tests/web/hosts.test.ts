import { expect, test } from "vitest";
import { RUNGS } from "../../src/modes/options.ts";
import {
  MIN_TICKS_APART,
  maySay,
  occasionOf,
  REMARK_TICKS,
  remarkAt,
} from "../../src/web/gameplay/remarks.ts";

const LINES = Object.values(
  import.meta.glob("../../src/web/scenes/*/host-lines.ts", { eager: true, import: "lines" }),
);

test("every opponent has a choice of short lines for each occasion, and no line is said by two", () => {
  expect(LINES).toHaveLength(RUNGS.length);
  const choices = LINES.flatMap(({ en, es }) => [...Object.values(en), ...Object.values(es)]);
  expect(choices.filter((lines) => lines.length < 2)).toEqual([]);
  const all = choices.flat();
  // A longer one would not fit the bubble on a small phone.
  expect(all.filter((line) => line.length > 40)).toEqual([]);
  expect(new Set(all).size).toBe(all.length);
});

test("an opponent remarks on heavy attacks either way, and on its own danger", () => {
  const attack = (sent) => ({ kind: "attack", rows: 8, blocked: 0, sent });
  expect([1, 2].map((sent) => occasionOf(attack(sent), true, 2))).toEqual([null, "attack"]);
  expect([3, 4].map((sent) => occasionOf(attack(sent), false, 2))).toEqual([null, "hit"]);
  expect(occasionOf({ kind: "danger", isNear: true }, true, 2)).toBe("danger");
  expect(occasionOf({ kind: "danger", isNear: false }, true, 2)).toBeNull();
  expect(occasionOf({ kind: "danger", isNear: true }, false, 2)).toBeNull();
});

test("it does not chatter, or repeat itself within a round", () => {
  const said = [{ occasion: "hit", round: 0, tick: 100 }];
  expect(maySay(said, { occasion: "danger", round: 0, tick: 99 + MIN_TICKS_APART })).toBe(false);
  expect(maySay(said, { occasion: "danger", round: 0, tick: 100 + MIN_TICKS_APART })).toBe(true);
  expect(maySay(said, { occasion: "hit", round: 0, tick: 9000 })).toBe(false);
  expect(maySay(said, { occasion: "start", round: 1, tick: 101 })).toBe(true);
  const shown = [99, 100, 99 + REMARK_TICKS, 100 + REMARK_TICKS].map(
    (tick) => remarkAt(said, tick)?.occasion,
  );
  expect(shown).toEqual([undefined, "hit", "hit", undefined]);
});
