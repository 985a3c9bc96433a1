import { expect, test } from "vitest";
import { createGame } from "../../src/engine/game.ts";
import { createCueTracker, cuesOf } from "../../src/web/render/cues.ts";
import { from, runnerTick, setupIn } from "../engine/games.ts";

/** The cues of this kind, when each tick is given the next input, and then some ticks none. */
function cues(kind, game, inputs, best = null) {
  const tracker = { ...createCueTracker(), scoreToBeat: best };
  return [...inputs, ...Array(100).fill(null)]
    .flatMap((input) => cuesOf(tracker, game, runnerTick(game, input ? [input] : [])))
    .filter((cue) => cue.kind === kind);
}

test("the countdown runs from 3 to the start", () => {
  const game = createGame(setupIn("pieces: RGB"), 1);
  expect(cues("countdown", game, []).map(({ count }) => count)).toEqual([3, 2, 1, 0]);
});

test("a key held against a wall knocks once, and again after the piece has left it", () => {
  const inputs = [...Array(9).fill("left"), "right", "left", "left", "left"];
  expect(cues("blocked", from("pieces: RGB"), inputs)).toMatchObject(
    Array(2).fill({ kind: "blocked", by: -1 }),
  );
});

test("a soft drop is heard once for each row", () => {
  expect(cues("softDrop", from("pieces: RGB"), Array(6).fill("softDrop"))).toHaveLength(3);
});

test.each([
  ["a stack that leaves room for just one piece raises", "pieces: RGB\n.Y.\n.O.\n.Y.\n.O.", [true]],
  ["a lower one does not raise", "pieces: RGB\n.O.\n.Y.\n.O.", []],
  ["a piece that clears itself does not raise", "pieces: RRR\n.Y.\n.O.\n.Y.\n.O.", []],
  ["a clear ends", "pieces: ***\n.O.\n.Y.\n.O.\n.Y.\n.O.\n.Y.\n.O.", [true, false]],
])("%s the alarm", (_, file, alarms) => {
  const seen = cues("danger", from(`size: 3x10\n${file}`), [null, "hardDrop"]);
  expect(seen.map(({ isNear }) => isNear)).toEqual(alarms);
});

test.each([
  [11, 1],
  [12, 0],
  [0, 0],
  [null, 0],
])("12 points against a best of %s make %i moments", (best, moments) => {
  expect(cues("record", from("pieces: RGB"), ["hardDrop"], best)).toHaveLength(moments);
});
