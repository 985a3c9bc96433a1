// Painting is outside a frame's script, but takes the same cores. Its count is far steadier than a time.
import { openLongChain, openWithSound, untilChainEnds } from "./scenes.js";
import { untilPhase } from "./waiting.js";

export async function repaints({ page, host, browser }) {
  await openWithSound(page, host);
  await openLongChain(page, host);
  await untilPhase(page, "clearing");
  await browser.startTracing(page, { categories: ["cc"] });
  await untilChainEnds(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const tiles = traceEvents.filter(({ name }) => name === "RasterTask").length;
  if (tiles === 0) throw new Error("the browser's trace has no RasterTask, so the tiles cannot be counted");
  return [
    {
      key: "chainTiles",
      what: "tiles of the page painted in a long chain",
      value: tiles,
      unit: "tiles",
      most: 350,
    },
  ];
}
