import { setTimeout } from "node:timers/promises";
import { median } from "../../harness/statistics.ts";
import type { Figure } from "../figure.ts";
import type { PageContext } from "../in-page.ts";
import { openPosition, untilPhase } from "../navigation.ts";

const ROUNDS = 20;
const KEYS = ["ArrowLeft", "ArrowUp", "ArrowRight"];

interface Press {
  /** Frames until `data-piece` changed, and until the piece's pixels did. Infinity if that never happened. */
  taken: number;
  drawn: number;
  ms: number;
}

/** Runs in the page. Returns a list that grows by one for each key press. */
function watchPresses(well: HTMLElement): Press[] {
  const canvas = well.querySelector("canvas");
  const copy =
    canvas && new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
  if (!copy) throw new Error("the well has no canvas to read");
  const hashPixels = () => {
    copy.reset();
    copy.drawImage(canvas, 0, 0);
    // Reads only the top of the well, so that a change in the ghost does not count as a change in the piece.
    return copy
      .getImageData(0, 0, canvas.width, canvas.height / 6)
      .data.reduce((hash, value) => (31 * hash + value) | 0);
  };

  const presses: Press[] = [];
  addEventListener("keydown", async ({ timeStamp }) => {
    const before = { piece: well.dataset.piece, pixels: hashPixels() };
    const press = { taken: Infinity, drawn: Infinity, ms: 0 };
    for (let frame = 1; frame <= 10 && Math.max(press.taken, press.drawn) === Infinity; frame++) {
      // The game asked for this frame first, so it has drawn by the time that this returns.
      await new Promise(requestAnimationFrame);
      press.ms = performance.now() - timeStamp;
      if (well.dataset.piece !== before.piece) press.taken = Math.min(press.taken, frame);
      if (hashPixels() !== before.pixels) press.drawn = Math.min(press.drawn, frame);
    }
    presses.push(press);
  });
  return presses;
}

export async function latency(context: PageContext): Promise<Figure[]> {
  const { page } = context;
  // A puzzle has no gravity, so only a key moves the piece.
  await openPosition(context, "goal: chain 9\npieces: RGB");
  await untilPhase(page, "falling");
  // A gesture, so that the sound is on.
  await page.keyboard.press("KeyQ");
  await setTimeout(1000);
  const watched = await page.getByTestId("well").evaluateHandle(watchPresses);
  for (const [count, key] of Array.from({ length: ROUNDS }, () => KEYS)
    .flat()
    .entries()) {
    await page.keyboard.press(key);
    // Uneven waits spread the presses over the length of a frame.
    await setTimeout(200 + (count % 17));
  }

  const presses = await watched.jsonValue();
  const late = Math.max(...presses.map(({ taken, drawn }) => Math.abs(drawn - taken)));
  const wait = Math.max(...presses.map(({ taken }) => taken));
  return [
    // Ticks and frames both come 60 times a second, so the next tick is at most two frames away.
    {
      key: "framesFromKeyToTick",
      label: "from a key to the tick that takes it, worst",
      value: wait,
      unit: "frames",
      max: 2,
    },
    {
      key: "framesFromTickToPicture",
      label: "from the tick that takes a key to its picture, worst",
      value: late,
      unit: "frames",
      max: 0,
    },
    {
      key: "keyToPictureMedianMs",
      label: "  from the key itself, median",
      value: median(presses.map(({ ms }) => ms)),
      unit: "ms",
    },
  ];
}
