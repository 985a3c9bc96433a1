// Counts how much of the page a long chain repaints. A frame's script time does not include painting.
import type { Figure } from "../figure.ts";
import type { PageContext } from "../in-page.ts";
import { openTitle } from "../navigation.ts";
import { startLongChain, untilChainEnds } from "./scenes.ts";
import { trace } from "./trace.ts";

export async function repaints(context: PageContext): Promise<Figure[]> {
  await openTitle(context);
  await startLongChain(context);
  const events = await trace(context, ["cc"], () => untilChainEnds(context));
  const tiles = events.filter(({ name }) => name === "RasterTask").length;
  if (tiles === 0) throw new Error("the browser's trace has no RasterTask, so the tiles cannot be counted");
  return [
    {
      key: "chainTiles",
      label: "tiles of the page painted in a long chain",
      value: tiles,
      unit: "tiles",
      max: 350,
    },
  ];
}
