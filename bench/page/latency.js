import { setTimeout } from "node:timers/promises";
import { median } from "../statistics.ts";
import { positionLink, untilPhase } from "./waiting.js";

const PRESSES = 60;

/** Runs in the page. After each press it counts frames until the tick takes it, and until the pixels change. */
function watchPresses() {
  const canvas = document.querySelector(".well canvas");
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
    willReadFrequently: true,
  });
  const piece = () => document.querySelector("[data-piece]").dataset.piece;
  const pixels = () => {
    copy.reset();
    copy.drawImage(canvas, 0, 0);
    // The top of the well, where the piece hangs: its ghost would give the answer away.
    return copy
      .getImageData(0, 0, canvas.width, canvas.height / 6)
      .data.reduce((sum, value) => (31 * sum + value) | 0);
  };

  window.presses = [];
  addEventListener("keydown", async ({ timeStamp }) => {
    const before = { piece: piece(), pixels: pixels() };
    const press = {};
    for (let frame = 1; frame <= 10 && !(press.taken && press.drawn); frame++) {
      // The game asked for this frame first, so it has drawn by now.
      await new Promise(requestAnimationFrame);
      press.ms = performance.now() - timeStamp;
      if (piece() !== before.piece) press.taken ??= frame;
      if (pixels() !== before.pixels) press.drawn ??= frame;
    }
    window.presses.push(press);
  });
}

export async function latency({ page, host }) {
  // A puzzle in an empty well, where nothing moves but by a key.
  await page.goto(host.address + positionLink("goal: chain 9\npieces: RGB"));
  await untilPhase(page, "falling");
  await page.keyboard.press("KeyQ");
  await setTimeout(1000);
  await page.evaluate(watchPresses);
  for (let count = 0; count < PRESSES; count++) {
    await page.keyboard.press(["ArrowLeft", "ArrowUp", "ArrowRight"][count % 3]);
    await setTimeout(200 + (count % 17));
  }

  const presses = await page.evaluate(() => window.presses);
  const late = Math.max(...presses.map(({ taken, drawn }) => Math.abs(drawn - taken)));
  const wait = Math.max(...presses.map(({ taken }) => taken));
  return [
    // Ticks and frames both come 60 times a second, so the next tick is at most two frames away.
    {
      key: "framesFromKeyToTick",
      what: "from a key to the tick that takes it, worst",
      value: wait,
      unit: "frames",
      most: 2,
    },
    {
      key: "framesFromTickToPicture",
      what: "from the tick that takes a key to its picture, worst",
      value: late,
      unit: "frames",
      most: 0,
    },
    {
      key: "keyToPictureMedianMs",
      what: "  from the key itself, median",
      value: median(presses.map(({ ms }) => ms)),
      unit: "ms",
    },
  ];
}
