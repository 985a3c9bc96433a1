import { rowsComing, type Side } from "../../engine/crush.ts";
import { drawBeam, RED } from "./draw-light.ts";
import { hump } from "./easing.ts";
import { ageOf, type RenderContext } from "./render-context.ts";
import { centreY } from "./surface.ts";

/** In cells: a warning notch's width. */
const NOTCH = 0.18;

/** Slow enough to be no flash. */
const THROB = 30;

export interface CrushRow {
  readonly context: CanvasRenderingContext2D;
  /** In device pixels: the side of a cell, and the row's upper edge. */
  readonly cell: number;
  readonly top: number;
  readonly columns: number;
  /** Counts from 0 at the highest crush row. */
  readonly index: number;
  /** True for a row that no attack can remove. It must look different. */
  readonly isFixed: boolean;
}

/** For high contrast, which has no scenes. */
function drawPlainRow({ context, cell, top, columns, isFixed }: CrushRow): void {
  context.fillStyle = isFixed ? "#70748f" : "#c8643f";
  context.fillRect(0, top + 0.06 * cell, columns * cell, 0.88 * cell);
}

/** From the floor down. `floor` is how many rows are in view. */
export function drawCrushRows(
  { surface, game: { well }, drawCrushRow = drawPlainRow }: RenderContext,
  { fixedRows }: Side,
  floor: number,
): void {
  const { context, cell, width: columns } = surface;
  for (let index = 0; index < floor; index++) {
    const top = Math.round(centreY(surface, -0.5 - index));
    const fromFoot = well.floor - 1 - index;
    drawCrushRow({ context, cell, top, columns, index, isFixed: fromFoot >= 0 && fromFoot < fixedRows });
  }
}

/** A notch on each wall for each row that is coming. They are drawn over the jewels, which hide the glow. */
export function drawWarningNotches({ surface, game: { well } }: RenderContext, side: Side): void {
  const { context, cell, width } = surface;
  const [thickness, edge] = [Math.max(Math.round(NOTCH * cell), 3), Math.max(Math.round(cell / 24), 1)];
  for (let row = 0; row < Math.min(rowsComing(side), well.height - well.floor); row++) {
    const top = Math.round(centreY(surface, row + 0.5)) + edge;
    for (const left of [0, width * cell - thickness]) {
      // The white edge tells a notch from a red jewel.
      context.fillStyle = "#fff";
      context.fillRect(left, top, thickness, cell - 2 * edge);
      context.fillStyle = RED;
      context.fillRect(left + edge, top + edge, thickness - 2 * edge, cell - 4 * edge);
    }
  }
}

/** A red glow from the floor, as high as the rows that are coming. */
export function drawWarning(render: RenderContext, side: Side): void {
  const rows = rowsComing(side);
  if (rows === 0) return;
  const beat = render.reducedMotion ? 0.5 : hump((ageOf(render, 0) / THROB) % 1);
  drawBeam(render.surface, { from: rows + 2, to: 0 }, RED, 0.55 + 0.25 * beat);
}
