import { expect, test, vi } from "vitest";
import { makeJewel } from "../../src/engine/jewel.ts";
import { parsePosition } from "../../src/engine/position.ts";
import { resolve } from "../../src/engine/resolve.ts";
import { tick } from "../../src/engine/tick.ts";
import { drawGame } from "../../src/web/render/draw-game.ts";
import { createScene, followTick } from "../../src/web/render/scene.ts";
import { drawSprite } from "../../src/web/render/surface.ts";
import { PICTURES } from "../../src/web/screens/how-to-play-pictures.ts";
import { from } from "../engine/games.js";

vi.mock("../../src/web/render/surface.ts", async (original) => ({
  ...(await original()),
  drawSprite: vi.fn(),
}));

const CHAIN = "pieces: BGR\n.Y....\n.RR.GG";

/** A canvas that takes any call, and keeps only the text and the number of shards. */
function blankSurface(painted) {
  const calls = {
    createLinearGradient: () => ({ addColorStop() {} }),
    measureText: () => ({ width: 0 }),
    fillText: (text) => painted.texts.push(text),
    moveTo: () => painted.shards++,
  };
  const context = new Proxy(calls, { get: (known, name) => known[name] ?? (() => {}) });
  return { context, width: 6, height: 16, cell: 10 };
}

/** The picture this many ticks after a hard drop. Each sprite is told as letter, column and row: `R 1,0`. */
function pictureAfter(file, ticks, reducedMotion = false) {
  const game = from(file);
  const scene = createScene(game);
  for (let count = 0; count <= ticks; count++)
    followTick(scene, game, tick(game, count === 0 ? ["hardDrop"] : []));
  const painted = { texts: [], shards: 0 };
  drawSprite.mockClear();
  drawGame(blankSurface(painted), game, scene, { fraction: 0, reducedMotion, formatPoints: String });
  const sprites = (wanted) =>
    drawSprite.mock.calls
      .filter(([, look]) => look === wanted)
      .map(([, , jewel, column, row]) => `${makeJewel(jewel)} ${column},${row}`)
      .sort();
  return { ...painted, sprites };
}

test("a step's jewels glow and flash in their places, and show their points", () => {
  const { sprites, texts } = pictureAfter(CHAIN, 10);
  const reds = ["R 1,0", "R 2,0", "R 3,0"];
  expect([sprites("glow"), sprites("flash"), texts]).toEqual([reds, reds, ["30"]]);
  expect(sprites("jewel")).toEqual(["B 3,2", "G 3,1", "G 4,0", "G 5,0", ...reds, "Y 1,1"]);
});

test.each([
  [12, ["B 3,2", "G 3,1", "G 4,0", "G 5,0", "Y 1,1"]],
  [18, ["B 3,1.75", "G 3,0.75", "G 4,0", "G 5,0", "Y 1,0.75"]],
  [24, ["B 3,1", "G 3,0", "G 4,0", "G 5,0", "Y 1,0"]],
])("%i ticks after the landing, the rest are this far on their way down", (ticks, jewels) => {
  expect(pictureAfter(CHAIN, ticks).sprites("jewel")).toEqual(jewels);
});

test("with reduced motion there are no shards", () => {
  expect(pictureAfter(CHAIN, 15).shards).toBeGreaterThan(0);
  expect(pictureAfter(CHAIN, 15, true).shards).toBe(0);
});

test("at the end, the jewels above the rim stay bright and the rest turn to stone", () => {
  const { sprites } = pictureAfter("size: 3x3\npieces: RGB\n.Y.\n.O.", 60);
  expect(sprites("jewel")).toEqual(["B 1,2", "G 1,3", "O 1,0", "R 1,4", "Y 1,1"]);
  expect(sprites("stone")).toEqual(["B 1,2", "O 1,0", "Y 1,1"]);
});

test.each([
  ["lines", "", [6]],
  ["chains", "", [3, 3]],
  ["magic", "***@3", [4]],
  ["rim", "", []],
])("the picture of %s in How to play does what its words say", (topic, move, chain) => {
  const rows = PICTURES[topic].join("\n").replaceAll("*", ".");
  expect(resolve(parsePosition(`moves: ${move}\n${rows}`)).chains.flat()).toEqual(chain);
});
