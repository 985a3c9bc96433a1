import type { Figure } from "../figure.ts";
import type { PageContext } from "../in-page.ts";
import { openFile, untilLoaded } from "../navigation.ts";

/** Runs in the page. Times each seek from the slider's event until the DOM is updated and the well is drawn. */
async function timeSeeks(slider: HTMLInputElement): Promise<number[]> {
  const times: number[] = [];
  for (let seeks = 1; seeks <= 100; seeks++) {
    const start = performance.now();
    // Steps of the golden ratio cover the replay evenly, and make every seek a long jump.
    slider.valueAsNumber = Math.floor(((seeks * 0.618034) % 1) * Number(slider.max));
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times;
}

export async function seeking(context: PageContext, replayFile: string): Promise<Figure[]> {
  const { page } = context;
  await openFile(context, replayFile);
  await page.getByRole("button", { name: "Pause" }).click();
  // That first press starts the sound, which is no part of a seek.
  await untilLoaded(page);
  const times = await page.getByRole("slider").evaluate(timeSeeks);
  return [
    {
      key: "slowestSeekMs",
      label: "the slowest of 100 seeks in that game",
      value: Math.max(...times),
      unit: "ms",
      max: 100,
    },
  ];
}
