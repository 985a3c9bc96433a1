import { dropFile } from "../../tests/browser/history.ts";
import { settle } from "../page/waiting.js";

/** Each is timed from the timeline's event until the page has changed and the well has been drawn. */
async function seekAbout(timeline) {
  const times = [];
  for (let seeks = 1; seeks <= 100; seeks++) {
    const start = performance.now();
    // The golden ratio spreads them evenly, and far from each other.
    timeline.value = Math.floor(((seeks * 0.618034) % 1) * timeline.max);
    timeline.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times;
}

export async function seeking({ page, host }, file) {
  await page.goto(host.address);
  await settle(page);
  await dropFile(page, file);
  await page.getByRole("button", { name: "Pause" }).click();
  const times = await page.getByRole("slider").evaluate(seekAbout);
  return [
    {
      key: "slowestSeekMs",
      what: "the slowest of 100 seeks in that game",
      value: Math.max(...times),
      unit: "ms",
      most: 100,
    },
  ];
}
