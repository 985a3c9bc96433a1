import type { Jewel } from "../../engine/jewel.ts";
import { easeOut, hump, progress } from "./easing.ts";
import { BREAKS_AT, type Burst } from "./effects.ts";
import { gemOf, shade } from "./gems.ts";
import { drawLabel } from "./labels.ts";
import type { RenderContext } from "./render-context.ts";
import type { Run } from "./runs.ts";
import { centreX, centreY, drawSprite, type Surface } from "./surface.ts";

const RING_LIFE = 26;
/** The light outlasts the jewels by this many times. */
const AFTERGLOW = 1.7;
/** Gone by the time that the next step's are bright, or the two would read as one number. */
const POINTS_LIFE = 35;

/** A line's three strokes, from the haze to the core: width, light and alpha. */
const STROKES = [
  [0.62, 0, 0.25],
  [0.26, 0.5, 0.6],
  [0.09, 1, 1],
] as const;

function middleOf({ jewels }: Burst): { column: number; row: number } {
  const mean = (part: "column" | "row") =>
    jewels.reduce((sum, jewel) => sum + jewel[part], 0) / jewels.length;
  return { column: mean("column"), row: mean("row") };
}

/** The part of a burst that goes under the other jewels. */
export function drawBurstGlow(
  { surface, game, reducedMotion }: RenderContext,
  burst: Burst,
  age: number,
): void {
  const { jewels, intensity } = burst;
  const share = progress(age + 1, AFTERGLOW * game.rules.timings.burst);
  const glow = {
    scale: 1.7 + easeOut(share) * (0.9 + 1.6 * intensity),
    alpha: (reducedMotion ? 0.5 : 0.95) * hump(share),
  };
  if (share < 1)
    for (const { jewel, column, row } of jewels) drawSprite(surface, "glow", jewel, column, row, glow);
  if (intensity > 0 && !reducedMotion) drawRing(surface, burst, age - BREAKS_AT * game.rules.timings.burst);
}

function drawRing(surface: Surface, burst: Burst, age: number): void {
  const share = age / RING_LIFE;
  const [first] = burst.jewels;
  if (share <= 0 || share >= 1 || first === undefined) return;
  const { context, cell } = surface;
  const { column, row } = middleOf(burst);
  context.beginPath();
  context.arc(
    centreX(surface, column),
    centreY(surface, row),
    cell * easeOut(share) * (2.5 + 7 * burst.intensity),
    0,
    2 * Math.PI,
  );
  strokeLight(surface, first.jewel, (0.45 + 0.6 * burst.intensity) * (1 - share), 1 - share);
}

/** Light runs along each line, and its jewels swell and whiten until they break. */
export function drawBurst(
  { surface, game, reducedMotion }: RenderContext,
  { jewels, runs, intensity }: Burst,
  age: number,
): void {
  const share = age / game.rules.timings.burst;
  if (share >= AFTERGLOW) return;
  const strength = (1 - progress(share - BREAKS_AT, AFTERGLOW - BREAKS_AT)) ** 2;
  // A magic piece sends out many, which together would be too bright.
  const width = (1 + intensity) * strength * (runs.length > 5 ? 0.55 : 1);

  const swell = reducedMotion ? 0 : (0.18 + 0.2 * intensity) * easeOut(progress(share, BREAKS_AT));
  const scale = (1 + swell) * (1 - progress(share - BREAKS_AT, 1 - BREAKS_AT));
  for (const { jewel, column, row } of share < 1 ? jewels : []) {
    drawSprite(surface, "jewel", jewel, column, row, { scale });
    drawSprite(surface, "flash", jewel, column, row, { scale, alpha: 0.9 * share ** 2 });
  }
  for (const run of runs) drawRun(surface, run, easeOut(progress(share + 0.1, 0.5)), width);
}

function drawRun(surface: Surface, { from, to }: Run, reach: number, width: number): void {
  const { context } = surface;
  const [across, up] = [to.column - from.column, to.row - from.row];
  // The line reaches past its jewels, or they would hide its ends.
  const past = 0.45 / Math.hypot(across, up);
  context.beginPath();
  for (const along of [-past, reach * (1 + past)]) {
    context.lineTo(centreX(surface, from.column + along * across), centreY(surface, from.row + along * up));
  }
  strokeLight(surface, to.jewel, width);
}

/** Strokes the path as a line of light in a jewel's colour. */
function strokeLight({ context, cell }: Surface, jewel: Jewel, width: number, strength = 1): void {
  context.lineCap = "round";
  for (const [thickness, light, alpha] of STROKES) {
    context.lineWidth = cell * thickness * width;
    context.strokeStyle = shade(gemOf(jewel), light, { alpha: alpha * strength });
    context.stroke();
  }
}

/** A step's points pop out of the middle of its jewels, and float up. */
export function drawPoints(
  { surface, reducedMotion, formatPoints }: RenderContext,
  burst: Burst,
  age: number,
): void {
  const share = progress(age - 6, POINTS_LIFE - 6);
  if (burst.points === 0 || share === 0 || share === 1) return;
  const { column, row } = middleOf(burst);
  const pop = reducedMotion ? 1 : 1 + 0.3 * hump(progress(share, 0.25));
  const rise = reducedMotion ? 0.5 : 0.2 + 1.7 * easeOut(share);
  const label = { text: formatPoints(burst.points), colour: burst.step > 1 ? "#ffd873" : "#fff6dd" };
  drawLabel(surface, label, {
    x: centreX(surface, column),
    y: centreY(surface, Math.min(row + rise, surface.height - 1)),
    size: pop * (0.68 + 0.5 * burst.intensity),
    alpha: Math.min(progress(share, 0.08), progress(1 - share, 0.3)),
  });
}
