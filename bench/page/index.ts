// The page's budgets. docs/budgets.md gives the method.
import { SCENES } from "../../harness/scenes.ts";
import type { Figure } from "../figure.ts";
import { measureInPage, type PageContext } from "../in-page.ts";
import { chainFrames, matchFrames } from "./frames.ts";
import { heap } from "./heap.ts";
import { idle } from "./idle.ts";
import { latency } from "./latency.ts";
import { type PaintCost, paintCost, paintFigures } from "./repaints.ts";

/** Frames are timed in whichever scene costs most to paint. */
async function frames(context: PageContext): Promise<Figure[]> {
  const costs: PaintCost[] = [];
  for (const scene of SCENES) costs.push(await paintCost(context, scene));
  const { scene } = costs.reduce((dearest, cost) => (cost.msAFrame > dearest.msAFrame ? cost : dearest));
  return [
    ...paintFigures(costs),
    ...(await chainFrames(context, scene)),
    ...(await matchFrames(context, scene)),
  ];
}

export const measure = () => measureInPage([frames, latency, idle, heap]);
