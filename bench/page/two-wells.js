import { setTimeout } from "node:timers/promises";
import { percentile } from "../statistics.ts";
import { timeFrames } from "./frames.js";
import { BUSY_SECONDS, openWithSound, showBusyRound } from "./scenes.js";

async function figuresOf(page, key, what) {
  await setTimeout(500);
  await page.evaluate(() => window.timedFrames.splice(0));
  await setTimeout(1000 * BUSY_SECONDS);
  const frames = await page.evaluate(() => window.timedFrames.splice(0));
  const script = percentile(
    frames.map(({ script }) => script),
    0.99,
  );
  const rate =
    (1000 * (frames.filter(({ drew }) => drew).length - 1)) / (frames.at(-1).time - frames[0].time);
  return [
    {
      key: `${key}ScriptP99Ms`,
      what: `script in a frame of ${what}, 99th percentile`,
      value: script,
      unit: "ms",
      most: 4,
    },
    { key: `${key}Fps`, what: "  frames", value: rate, unit: "a second", least: 59.5 },
  ];
}

export async function twoWells({ page, host }) {
  await page.addInitScript(timeFrames, ".arena");
  await openWithSound(page, host);
  await showBusyRound(page, host);
  const busy = await figuresOf(page, "twoWells", "two busy wells");
  await page.goto(`${host.address}#mode=versus-cpu&skill=5&seed=1`);
  return [...busy, ...(await figuresOf(page, "liveMatch", "a live match"))];
}
