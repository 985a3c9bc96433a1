import { describe, expect, test } from "vitest";
import { ROW } from "../../src/engine/rules.ts";
import { soloGame } from "../../src/engine/state.ts";
import { fallingMove } from "../../src/engine/view.ts";
import {
  createControls,
  dragDown,
  press,
  release,
  releaseAll,
  restartProgress,
  takeInputs,
} from "../../src/runner/controls.ts";
import { localSource } from "../../src/runner/local-source.ts";
import { createRunner, stepRunner } from "../../src/runner/runner.ts";
import { setupIn } from "../engine/games.ts";

const SIGNS = { left: "<", right: ">", softDrop: "v", hardDrop: "!", cycleUp: "^" };

const steered = (piece) => ({ piece, softDropSpeed: ROW / 2, room: () => 3 });

/** One sign for each tick's input, and a dot for a tick with none. */
function ticks(controls, count, pieceIsFalling = true) {
  const signs = () =>
    takeInputs(controls, steered(pieceIsFalling ? "falling" : "next")).map((input) => SIGNS[input]);
  return Array.from({ length: count }, () => signs().join("") || ".").join("");
}

function tap(controls, action) {
  press(controls, action);
  release(controls, action);
}

function holding(action) {
  const controls = createControls();
  press(controls, action);
  return controls;
}

describe("sideways keys", () => {
  test("a held key moves once, waits 10 ticks, then repeats every 2", () => {
    const controls = holding("left");
    expect(ticks(controls, 15)).toBe("<.........<.<.<");
    release(controls, "left");
    expect(ticks(controls, 5)).toBe(".....");
  });

  test("the delay and the rate are the player's", () => {
    const controls = createControls({ repeatDelay: 4, repeatEvery: 3 });
    press(controls, "left");
    expect(ticks(controls, 11)).toBe("<...<..<..<");
  });

  test("hold ←, tap →: one step right, then the leftward repeat resumes", () => {
    const controls = holding("left");
    ticks(controls, 20);
    tap(controls, "right");
    expect(ticks(controls, 15)).toBe(">.........<.<.<");
  });

  test("with both held the newer wins, and letting the older go changes nothing", () => {
    const controls = holding("left");
    ticks(controls, 3);
    press(controls, "right");
    expect(ticks(controls, 11)).toBe(">.........>");
    release(controls, "left");
    expect(ticks(controls, 4)).toBe(".>.>");
  });

  test.each([
    [12, "<.<.<.<.<."],
    [3, "<......<.<"],
  ])("held %i ticks before a piece enters, a key moves it on its first tick", (early, moves) => {
    const controls = holding("left");
    ticks(controls, early, false);
    expect(ticks(controls, 10)).toBe(moves);
  });

  test("a repeat comes before a drop pressed on the same tick", () => {
    const controls = holding("left");
    ticks(controls, 10);
    tap(controls, "hardDrop");
    expect(ticks(controls, 1)).toBe("<!");
  });

  test("instant repeat moves once, waits, and then slides all the way", () => {
    const controls = createControls({ repeatDelay: 4, repeatEvery: 0 });
    press(controls, "left");
    expect(ticks(controls, 5)).toBe("<...<<<");
  });

  test.each([
    ["next", "<^<.."],
    ["none", "..."],
  ])("with the piece %s, taps and cycles give %s to the next, and never a drop", (piece, moves) => {
    const controls = createControls();
    for (const action of ["left", "cycleUp", "hardDrop", "softDrop", "left"]) tap(controls, action);
    takeInputs(controls, steered(piece));
    expect(ticks(controls, 3)).toBe(moves);
  });
});

test("presses between two ticks count once each, in the order made", () => {
  const controls = createControls();
  const actions = ["right", "cycleUp", "left", "left", "softDrop"];
  for (const action of actions) tap(controls, action);
  expect([1, 2].map(() => takeInputs(controls, steered("falling")))).toEqual([actions, []]);
});

test("a drag down is worth a row for each cell, and nothing to the next piece", () => {
  const controls = createControls();
  dragDown(controls);
  expect(ticks(controls, 4)).toBe("vv..");
  dragDown(controls);
  ticks(controls, 1, false);
  expect(ticks(controls, 2)).toBe("..");
});

test("restart needs its key held for 36 ticks on end", () => {
  const controls = holding("restart");
  ticks(controls, 35);
  release(controls, "restart");
  press(controls, "restart");
  ticks(controls, 35);
  expect(restartProgress(controls)).toBeLessThan(1);
  ticks(controls, 1);
  expect(restartProgress(controls)).toBe(1);
});

describe("in a game", () => {
  function playing() {
    const controls = createControls();
    const runner = createRunner(setupIn("pieces: RGB YYP OOB"), 1, () => localSource(controls));
    const play = { controls, runner, game: soloGame(runner.state) };
    run(play, 90);
    return play;
  }

  function run({ runner }, count) {
    for (let tick = 0; tick < count; tick++) stepRunner(runner);
  }

  test.each(["softDrop", "hardDrop"])("%s held as a piece locks does not drop the next", (action) => {
    const play = playing();
    press(play.controls, action);
    run(play, 120);
    expect([play.game.pieces, play.game.score]).toEqual([1, 12]);
  });

  test("a new press of ↓ between pieces does drop the next", () => {
    const play = playing();
    tap(play.controls, "hardDrop");
    run(play, 1);
    press(play.controls, "softDrop");
    run(play, 40);
    expect(play.game.pieces).toBe(2);
  });

  test("instant repeat stops at the wall, and then records nothing more", () => {
    const play = playing();
    play.controls.repeat = { repeatDelay: 2, repeatEvery: 0 };
    press(play.controls, "left");
    run(play, 30);
    expect([
      fallingMove(play.game),
      play.runner.recorder.inputs.filter((byte) => byte !== 255).length,
    ]).toEqual(["RGB@1", 3]);
  });

  test("releasing every key, as a pause does, ends a repeat", () => {
    const play = playing();
    press(play.controls, "left");
    run(play, 1);
    releaseAll(play.controls);
    run(play, 30);
    expect(fallingMove(play.game)).toBe("RGB@3");
  });
});
