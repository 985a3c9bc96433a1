import { setTimeout } from "node:timers/promises";
import { sum } from "../../harness/statistics.ts";
import type { Figure } from "../figure.ts";
import type { PageContext } from "../in-page.ts";
import { openPosition, untilLoaded, untilPhase } from "../navigation.ts";
import { TIMELINE, trace } from "./trace.ts";

/** The trace's names for a frame callback, a paint, and a frame that the compositor put on screen. */
const DRAWING = ["FireAnimationFrame", "Paint", "DrawFrame"];

export async function idle(context: PageContext): Promise<Figure[]> {
  const { page, site } = context;
  async function framesDrawn(): Promise<number> {
    // Lets the screen's entrance animation end.
    await setTimeout(1500);
    const events = await trace(context, TIMELINE, () => setTimeout(2000));
    return Math.max(...DRAWING.map((kind) => events.filter(({ name }) => name === kind).length));
  }

  await page.goto(site.url);
  await untilLoaded(page);
  const still = [await framesDrawn()];
  await page.keyboard.press("Enter");
  await untilPhase(page, "falling");
  const playing = await framesDrawn();
  await page.keyboard.press("Escape");
  still.push(await framesDrawn());
  await page.getByRole("button", { name: "Settings" }).press("Enter");
  still.push(await framesDrawn());
  await openPosition(context, "size: 3x3\npieces: RGB\n.Y.");
  await untilPhase(page, "over");
  still.push(await framesDrawn());

  return [
    {
      key: "stillFrames",
      label: "drawn in the title, pause, settings and results",
      value: sum(still),
      unit: "frames",
      max: 0,
    },
    // Proves that the trace can see frames, so that the 0 above means something.
    {
      key: "playingFrames",
      label: "  in 2 s of play, by the same count",
      value: playing,
      unit: "frames",
      min: 1,
    },
  ];
}
