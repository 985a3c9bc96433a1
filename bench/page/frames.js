import { median, percentile } from "../statistics.ts";
import { openLongChain, openWithSound, untilChainEnds } from "./scenes.js";
import { untilPhase } from "./waiting.js";

const CHAINS = 3;

/** Runs in the page, and notes when each frame began, how long its scripts took, and whether it drew. */
export function timeFrames(during) {
  const request = requestAnimationFrame.bind(window);
  window.timedFrames = [];
  let drew = false;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    drew = true;
    clearRect.apply(this, box);
  };
  window.requestAnimationFrame = (callback) => {
    let [began, counts] = [0, false];
    request(() => {
      counts = document.querySelector(during) !== null;
      drew = false;
      began = performance.now();
    });
    const id = request(callback);
    // A callback of its own, so that the HTML's updates, which follow as microtasks, are timed too.
    request((time) => counts && window.timedFrames.push({ time, script: performance.now() - began, drew }));
    return id;
  };
}

export async function frames({ page, host }) {
  await page.addInitScript(timeFrames, "[data-phase=clearing]");
  await openWithSound(page, host);

  const chains = [];
  for (let count = 0; count < CHAINS; count++) {
    await openLongChain(page, host);
    await page.evaluate(() => window.timedFrames.splice(0));
    await untilPhase(page, "clearing");
    await untilChainEnds(page);
    chains.push(await page.evaluate(() => window.timedFrames.splice(0)));
  }

  const scripts = chains.flatMap((chain) => chain.map(({ script }) => script));
  const seconds = chains.reduce((sum, chain) => sum + (chain.at(-1).time - chain[0].time) / 1000, 0);
  return [
    {
      key: "scriptP99Ms",
      what: "script in a frame of a long chain, 99th percentile",
      value: percentile(scripts, 0.99),
      unit: "ms",
      most: 4,
    },
    { key: "scriptMedianMs", what: "  median", value: median(scripts), unit: "ms" },
    // A 60 Hz screen gives no more than 60, so this is 60 to the nearest whole frame.
    {
      key: "fps",
      what: "frames in those chains",
      value: (chains.flat().filter(({ drew }) => drew).length - CHAINS) / seconds,
      unit: "a second",
      least: 59.5,
    },
  ];
}
