import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { soloGame } from "../../src/engine/state.ts";
import { fallingMove } from "../../src/engine/view.ts";
import { createControls, press } from "../../src/runner/controls.ts";
import { localSource } from "../../src/runner/local-source.ts";
import { createGameView, pauseWhenAway, resume } from "../../src/web/gameplay/game-view.ts";
import { runLoop } from "../../src/web/gameplay/loop.ts";
import { drawGame } from "../../src/web/render/draw-game.ts";
import { setupIn } from "../engine/games.ts";

const CELL = 6000;

let onFrame;
let now;

beforeEach(() => {
  now = 0;
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.stubGlobal("cancelAnimationFrame", () => {
    onFrame = null;
  });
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
  onFrame?.(now);
}

function showFor(seconds, rate) {
  for (let count = 0; count < seconds * rate; count++) frame(1000 / rate);
}

/** A wide well whose piece has just entered, and the height in pixels at which each frame drew that piece. */
function start(rate) {
  const controls = createControls();
  const setup = setupIn("size: 32x13\npieces: RGB");
  const view = createGameView(setup, 1, () => localSource(controls));
  const game = soloGame(view.runner.state);
  const heights = [];
  const drawImage = vi.fn();
  const surface = { width: 32, height: 16, cell: CELL, context: { clearRect() {}, drawImage } };
  runLoop(view, pauseWhenAway(view));
  view.frames.on(() => {
    drawGame({
      surface,
      game,
      animation: view.wells[0].animation,
      fraction: view.clock.fraction,
      owner: null,
    });
    heights.push(drawImage.mock.lastCall?.[6]);
  });
  frame(0);
  showFor(1.5, rate);
  return { view, game, controls, heights };
}

describe.each([30, 60, 144, 240])("at %i frames a second", (rate) => {
  test("the game runs at 60 ticks a second", () => {
    const { game } = start(rate);
    showFor(10, rate);
    expect(game.ticks).toBe(600);
  });

  test("a key held for half a second moves 11 columns", () => {
    const { game, controls } = start(rate);
    press(controls, "left");
    showFor(0.5, rate);
    expect(fallingMove(game)).toBe("RGB@6");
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
  const { view, game } = start(60);
  frame(900);
  expect([game.ticks, view.status.value === "paused"]).toEqual([6, false]);
});

test.each([
  ["runs on", 60_000],
  ["stops", 16],
])("a sleep in which the frame clock %s pauses, with no burst of ticks after", (_, frameMs) => {
  const { view, game } = start(60);
  vi.advanceTimersByTime(60_000);
  frame(frameMs);
  expect(view.status.value === "paused").toBe(true);
  resume(view);
  frame(5000);
  expect([game.ticks, view.status.value === "paused"]).toEqual([0, false]);
});
