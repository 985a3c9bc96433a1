import { expect, test, vi } from "vitest";
import { makeJewel } from "../../src/engine/jewel.ts";
import { resolve } from "../../src/engine/resolve.ts";
import { tick } from "../../src/engine/tick.ts";
import { parsePosition } from "../../src/formats/position.ts";
import { HELP_PICTURES } from "../../src/web/features/learn/words.ts";
import { animateTick, createAnimation, shakeAt } from "../../src/web/render/animation.ts";
import { drawGame } from "../../src/web/render/draw-game.ts";
import { intensityOf } from "../../src/web/render/effects.ts";
import { drawLabel } from "../../src/web/render/labels.ts";
import { drawSprite } from "../../src/web/render/surface.ts";
import { from } from "../engine/games.ts";

vi.mock("../../src/web/render/surface.ts", async (original) => ({
  ...(await original()),
  drawSprite: vi.fn(),
}));

vi.mock("../../src/web/render/labels.ts");

const CHAIN = "pieces: BGR\n.Y....\n.RR.GG";

/** A canvas that takes any call, and keeps only the number of shards, and the ends of what was stroked. */
function blankSurface(painted) {
  const path = [];
  const calls = {
    createLinearGradient: () => ({ addColorStop() {} }),
    beginPath: () => path.splice(0),
    lineTo: (x, y) => path.push(`${Math.round(x - 0.5)},${Math.round(15.5 - y)}`),
    moveTo: () => painted.shards++,
    stroke: () => painted.lines.add(path.join(" to ")),
  };
  const context = new Proxy(calls, { get: (known, name) => known[name] ?? (() => {}) });
  return { context, width: 6, height: 16, cell: 1 };
}

/** The picture this many ticks after a hard drop. Each sprite is told as letter, column and row: `R 1,0`. */
function pictureAfter(file, ticks, choices = {}) {
  const game = from(file);
  const animation = createAnimation(game);
  for (let count = 0; count <= ticks; count++) {
    animateTick(animation, game, tick(game, count === 0 ? ["hardDrop"] : []));
  }
  const painted = { shards: 0, lines: new Set() };
  vi.clearAllMocks();
  drawGame({
    surface: blankSurface(painted),
    game,
    animation,
    fraction: 0,
    formatPoints: String,
    owner: null,
    ...choices,
  });
  const sprites = (wanted) =>
    drawSprite.mock.calls
      .filter(([, look]) => look === wanted)
      .map(([, , jewel, column, row]) => `${makeJewel(jewel)} ${column},${row}`.replace("-0", "0"))
      .sort();
  return {
    ...painted,
    texts: drawLabel.mock.calls.map(([, { text }]) => text),
    lines: [...painted.lines].map((line) => line.replaceAll("-0", "0")),
    sprites,
    shake: shakeAt(animation, animation.now),
  };
}

const STILL = { reducedMotion: true };

test("a step's jewels glow and flash in their places, along their line, and show their points", () => {
  const { sprites, texts, lines } = pictureAfter(CHAIN, 10, STILL);
  const reds = ["R 1,0", "R 2,0", "R 3,0"];
  expect([sprites("glow"), sprites("flash"), texts, lines]).toEqual([reds, reds, ["30"], ["1,0 to 3,0"]]);
  expect(sprites("jewel")).toEqual(["B 3,2", "G 3,1", "G 4,0", "G 5,0", ...reds, "Y 1,1"]);
});

test.each([
  ["a run of five is one line", "pieces: YBR\n.RR.RR", ["1,0 to 5,0"]],
  ["both arms of a corner glow", "pieces: RRR\n.RR...", ["1,0 to 3,0", "3,0 to 3,2"]],
  ["a diagonal glows", "pieces: RYB\n..R...\n.RG...", ["1,0 to 3,2"]],
  [
    "magic reaches from the piece to each jewel",
    "pieces: ***\nB..B.B",
    ["3,1 to 0,0", "3,1 to 3,0", "3,1 to 5,0"],
  ],
])("%s", (_, file, lines) => {
  expect(pictureAfter(file, 8).lines.sort()).toEqual(lines);
});

test("a piece lands with weight: it squashes, the well gives, and both come to rest", () => {
  const rows = (ticks, choices) =>
    pictureAfter("pieces: RGB", ticks, choices)
      .sprites("jewel")
      .filter((sprite) => sprite.startsWith("R 3,"))
      .map((sprite) => Number(sprite.split(",")[1]));
  expect(rows(3)[0]).toBeLessThan(1.7);
  expect(rows(3, STILL)).toEqual([2]);
  expect(rows(20)).toContain(2);
  expect(pictureAfter("pieces: RGB", 3).shake.y).toBeGreaterThan(0.1);
  expect(pictureAfter("pieces: RGB", 20).shake).toEqual({ x: 0, y: 0 });
});

test("each step of a chain is more intense than the last", () => {
  const intensities = Array.from({ length: 20 }, (_, index) => intensityOf(index + 1));
  expect(
    intensities.filter((intensity, index) => intensity <= intensities[index - 1] || intensity > 1),
  ).toEqual([]);
  const [first, second] = [15, 15 + 24].map((ticks) => pictureAfter(CHAIN, ticks));
  expect(second.shards).toBeGreaterThan(first.shards);
});

test.each([
  [12, ["B 3,2", "G 3,1", "G 4,0", "G 5,0", "Y 1,1"]],
  [18, ["B 3,1.75", "G 3,0.75", "G 4,0", "G 5,0", "Y 1,0.75"]],
  [24, ["B 3,1", "G 3,0", "G 4,0", "G 5,0", "Y 1,0"]],
])("%i ticks after the landing, the rest are this far on their way down", (ticks, jewels) => {
  expect(pictureAfter(CHAIN, ticks, STILL).sprites("jewel")).toEqual(jewels);
});

test("with reduced motion there are no shards and no sparks", () => {
  const particles = ({ shards, sprites }) => [shards > 0, sprites("spark").length > 0];
  expect(particles(pictureAfter(CHAIN, 15))).toEqual([true, true]);
  for (let ticks = 0; ticks < 90; ticks++)
    expect(particles(pictureAfter(CHAIN, ticks, STILL))).toEqual([false, false]);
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
  const rows = HELP_PICTURES[topic].join("\n").replaceAll("*", ".");
  expect(resolve(parsePosition(`moves: ${move}\n${rows}`)).chains.flat()).toEqual(chain);
});
