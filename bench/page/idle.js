import { setTimeout } from "node:timers/promises";
import { trace } from "./trace.js";
import { positionLink, settle, untilPhase } from "./waiting.js";

/** In the browser's own trace: a script's frame, a paint, and a frame that the compositor put on screen. */
const DRAWING = ["FireAnimationFrame", "Paint", "DrawFrame"];
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"];

export async function idle({ page, host, browser }) {
  async function framesDrawn() {
    // Time for an entrance to end.
    await setTimeout(1500);
    const events = await trace({ browser, page }, CATEGORIES, () => setTimeout(2000));
    return Math.max(...DRAWING.map((kind) => events.filter(({ name }) => name === kind).length));
  }

  await page.goto(host.address);
  await settle(page);
  const still = [await framesDrawn()];
  await page.keyboard.press("Enter");
  await untilPhase(page, "falling");
  const playing = await framesDrawn();
  await page.keyboard.press("Escape");
  still.push(await framesDrawn());
  await page.getByRole("button", { name: "Settings" }).press("Enter");
  still.push(await framesDrawn());
  await page.goto(host.address + positionLink("size: 3x3\npieces: RGB\n.Y."));
  await untilPhase(page, "over");
  still.push(await framesDrawn());

  return [
    {
      key: "stillFrames",
      what: "drawn in the title, pause, settings and results",
      value: still.reduce((sum, count) => sum + count),
      unit: "frames",
      most: 0,
    },
    // Shows that the trace does see frames.
    {
      key: "playingFrames",
      what: "  in 2 s of play, by the same count",
      value: playing,
      unit: "frames",
      least: 1,
    },
  ];
}
