// Painting is outside a frame's script, but takes the same cores. Its count is far steadier than a time.
import { openLongChain, openWithSound, untilChainEnds } from "./scenes.js";
import { trace } from "./trace.js";
import { untilPhase } from "./waiting.js";

export async function repaints({ page, host, browser }) {
  await openWithSound(page, host);
  await openLongChain(page, host);
  await untilPhase(page, "clearing");
  const events = await trace({ browser, page }, ["cc"], () => untilChainEnds(page));
  const tiles = events.filter(({ name }) => name === "RasterTask").length;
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
