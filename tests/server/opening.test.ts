import { expect, test } from "vitest";
import { openingOf } from "../../src/server/boards/opening.ts";
import { carefulPlayer, playDaily } from "./daily.ts";

const DATE = 20_261_230;
const plan = [];
const careful = carefulPlayer();
const original = playDaily(DATE, (game) => {
  plan.push(careful(game));
  return plan.at(-1);
});

const edited = (edit) => playDaily(DATE, ({ pieces }) => edit(plan[pieces] ?? ["hardDrop"], pieces));
const OPPOSITE = { left: "right", right: "left" };

test.each([
  ["other timing", () => playDaily(DATE, carefulPlayer(7))],
  ["idle presses", () => edited((inputs) => ["cycleUp", "cycleDown", ...inputs])],
  ["another ending", () => edited((inputs, piece) => (piece < 24 ? inputs : ["cycleUp", "hardDrop"]))],
  [
    "left and right swapped",
    () => edited((inputs) => ["left", ...inputs.map((input) => OPPOSITE[input] ?? input)]),
  ],
])("a copy with %s has the same opening", (_, play) => {
  const copy = play();
  expect(copy.inputs).not.toEqual(original.inputs);
  expect(openingOf(original)).toMatch(/^\w{64}$/);
  expect(openingOf(copy)).toBe(openingOf(original));
});

test("a game with one other move has another opening", () => {
  const other = openingOf(edited((inputs, piece) => (piece === 23 ? ["cycleUp", ...inputs] : inputs)));
  expect([null, openingOf(original)]).not.toContain(other);
});

test("games that two people could well both play have no opening", () => {
  const columns = [["left", "left", "left"], ["right", "right"], ["left", "left"], ["right"], ["left"], []];
  let placed = 0;
  const inTurn = playDaily(DATE, () => [...columns[placed++ % 6], "hardDrop"]);
  expect(placed).toBeGreaterThan(24);
  expect([inTurn, playDaily(DATE, () => ["cycleUp", "hardDrop"])].map(openingOf)).toEqual([null, null]);
});
