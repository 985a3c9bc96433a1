// What a long chain costs to paint in each scene. A frame's script time does not include painting.
import { sum } from "../../harness/statistics.ts";
import type { Figure } from "../figure.ts";
import type { PageContext } from "../in-page.ts";
import { openTitle } from "../navigation.ts";
import { startLongChain, untilChainEnds } from "./busy-play.ts";
import { trace } from "./trace.ts";

/** The trace's names for painting a tile, and for putting a frame together with no GPU. */
const [PAINT_TILE, COMPOSE] = ["RasterTask", "Display::DrawAndSwap"];

export interface PaintCost {
  readonly scene: number;
  readonly tiles: number;
  readonly msAFrame: number;
}

export async function paintCost(context: PageContext, scene: number): Promise<PaintCost> {
  await openTitle(context);
  await startLongChain(context, scene);
  const events = await trace(context, ["cc", "viz"], () => untilChainEnds(context));
  const [tiles, frames] = [PAINT_TILE, COMPOSE].map((kind) => events.filter(({ name }) => name === kind));
  if (!tiles?.length || !frames?.length)
    throw new Error(`the browser's trace lacks ${PAINT_TILE} or ${COMPOSE}`);
  const ms = sum([...tiles, ...frames].map(({ tdur = 0 }) => tdur / 1000));
  return { scene, tiles: tiles.length, msAFrame: ms / frames.length };
}

export function paintFigures(costs: readonly PaintCost[]): Figure[] {
  return [
    ...costs.map(({ scene, msAFrame }) => ({
      key: `scene${scene}PaintMs`,
      label: `scene ${scene}: painting and composing, a frame of a long chain`,
      value: msAFrame,
      unit: "ms",
    })),
    {
      key: "chainTiles",
      label: "tiles of the page painted in a long chain, at most",
      value: Math.max(...costs.map(({ tiles }) => tiles)),
      unit: "tiles",
      max: 350,
    },
  ];
}
