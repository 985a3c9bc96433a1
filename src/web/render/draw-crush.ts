import { rowsComing, type Side } from "../../engine/crush.ts";
import { drawBeam, RED } from "./draw-light.ts";
import { hump } from "./easing.ts";
import { ageOf, type RenderContext } from "./render-context.ts";
import { centreY } from "./surface.ts";

/** Terracotta, and grey stone for the rows that cannot be removed. */
const BRICKS = {
  loose: { face: "#a8503a", light: "#d98560" },
  fixed: { face: "#4d5170", light: "#7d82a6" },
};
const MORTAR = "#24131c";

/** In cells: a warning notch's width. */
const NOTCH = 0.18;

/** Slow enough to be no flash. */
const THROB = 30;

/** Courses of bricks, from the floor down. `floor` is how many rows of them are in view. */
export function drawCrushRows(
  { surface, game: { well } }: RenderContext,
  { fixedRows }: Side,
  floor: number,
): void {
  const { context, cell, width } = surface;
  const joint = Math.max(Math.round(cell / 16), 1);
  for (let course = 0; course < floor; course++) {
    const top = Math.round(centreY(surface, -0.5 - course));
    const fromFoot = well.floor - 1 - course;
    const { face, light } = fromFoot >= 0 && fromFoot < fixedRows ? BRICKS.fixed : BRICKS.loose;
    context.fillStyle = MORTAR;
    context.fillRect(0, top, width * cell, cell);
    for (let column = -(course % 2); column < width; column += 2) {
      context.fillStyle = face;
      context.fillRect(column * cell + joint, top + joint, 2 * (cell - joint), cell - 2 * joint);
      context.fillStyle = light;
      context.fillRect(column * cell + joint, top + joint, 2 * (cell - joint), 2 * joint);
    }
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
