import { setTimeout } from "node:timers/promises";
import { resultOf } from "../../src/replay/replay.ts";
import { makeReplayLink } from "../../src/replay/replay-file.ts";
import { playRound } from "../../tests/computer-match.js";
import { percentile } from "../statistics.js";
import { timeFrames } from "./frames.js";
import { settle } from "./waiting.js";

const SECONDS = 20;

/** The end of a round between two of the best, when both wells are full and busy. */
function busyRound() {
  const { match, recorder } = playRound([5, 5], 1);
  const result = resultOf({ game: match.sides[0].game, match });
  const link = makeReplayLink({ ...recorder, mode: "versus-local", title: null, opponent: null, result });
  return { link, from: recorder.ticks - 60 * (SECONDS + 1) };
}

async function figuresOf(page, key, what) {
  await setTimeout(500);
  await page.evaluate(() => window.timedFrames.splice(0));
  await setTimeout(1000 * SECONDS);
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
  const { link, from } = busyRound();
  await page.addInitScript(timeFrames, ".arena");
  await page.goto(host.address);
  await page.keyboard.press("ArrowDown");
  await settle(page);

  await page.goto(`${host.address}#replay=${link}`);
  await page.getByRole("slider").fill(String(from));
  const busy = await figuresOf(page, "twoWells", "two busy wells");
  await page.goto(`${host.address}#mode=versus-cpu&skill=5&seed=1`);
  return [...busy, ...(await figuresOf(page, "liveMatch", "a live match"))];
}
