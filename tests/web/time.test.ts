import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { fallingMove } from "../../src/engine/view.ts";
import { press } from "../../src/runner/controls.ts";
import { runLoop } from "../../src/web/play/loop.ts";
import { createPlay, resume } from "../../src/web/play/play.ts";
import { drawGame } from "../../src/web/render/draw-game.ts";
import { rulesOf } from "../engine/games.ts";

const CELL = 6000;

let onFrame;
let now;

beforeEach(() => {
  now = 0;
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("requestAnimationFrame", (callback) => {
    onFrame = callback;
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function frame(ms) {
  now += ms;
  onFrame(now);
}

function showFor(seconds, rate) {
  for (let count = 0; count < seconds * rate; count++) frame(1000 / rate);
}

/** A wide well whose piece has just entered, and the height in pixels at which each frame drew that piece. */
function start(rate) {
  const play = createPlay({
    mode: "practice",
    rules: rulesOf("size: 32x13\npieces: RGB"),
    seed: 1,
    title: null,
  });
  const heights = [];
  const drawImage = vi.fn();
  const surface = { width: 32, height: 16, cell: CELL, context: { clearRect() {}, drawImage } };
  runLoop(play, { poll() {}, restart: () => expect.unreachable("nothing asks for a restart") });
  play.frames.subscribe(() => {
    drawGame({ surface, game: play.game, scene: play.scene, fraction: play.clock.fraction });
    heights.push(drawImage.mock.lastCall?.[6]);
  });
  frame(0);
  showFor(1.5, rate);
  return { play, heights };
}

describe.each([30, 60, 144, 240])("at %i frames a second", (rate) => {
  test("the game runs at 60 ticks a second", () => {
    const { play } = start(rate);
    showFor(10, rate);
    expect(play.game.ticks).toBe(600);
  });

  test("a key held for half a second moves 11 columns", () => {
    const { play } = start(rate);
    press(play.controls, "left");
    showFor(0.5, rate);
    expect(fallingMove(play.game)).toBe("RGB@6");
  });

  test("the piece is drawn the same distance lower in every frame", () => {
    const { heights } = start(rate);
    showFor(2, rate);
    const lastSecond = heights.slice(-rate);
    for (const [index, height] of lastSecond.slice(1).entries()) {
      expect(Math.abs(height - lastSecond[index] - CELL / rate)).toBeLessThanOrEqual(1);
    }
  });
});

test("a short stall is made up for by 6 ticks at most", () => {
  const { play } = start(60);
  frame(900);
  expect([play.game.ticks, play.paused.value]).toEqual([6, false]);
});

test.each([
  ["runs on", 60_000],
  ["stops", 16],
])("a sleep in which the frame clock %s pauses, with no burst of ticks after", (_, frameMs) => {
  const { play } = start(60);
  vi.advanceTimersByTime(60_000);
  frame(frameMs);
  expect(play.paused.value).toBe(true);
  resume(play);
  frame(5000);
  expect([play.game.ticks, play.paused.value]).toEqual([0, false]);
});
