import { MAGIC_JEWEL } from "../../engine/jewel.ts";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import { dangerHeight, jewelAt, stackHeight } from "../../engine/well.ts";
import { easeOut, hump, progress, scatter } from "./easing.ts";
import { EFFECT_LIFE, type Trail } from "./effects.ts";
import { ageOf, type RenderContext } from "./render-context.ts";
import { centreY, drawSprite, type Surface } from "./surface.ts";

export const RED = "#ff3c46";

const TRAIL_LIFE = 16;
/** Slow, to be a pulse and not a flash. */
const HEARTBEAT = 70;
const SWEEP_DEPTH = 4;

/** `from` and `to` are heights above the floor. */
interface Beam {
  /** Without them it is as wide as the well. */
  readonly columns?: readonly number[];
  readonly from: number;
  readonly to: number;
}

/** From nothing at 0 to the full colour at 1. */
function fadeOf(context: CanvasRenderingContext2D, colour: string): CanvasGradient {
  const fade = context.createLinearGradient(0, 0, 0, 1);
  // A canvas fades through grey towards `transparent`, so the clear end keeps the colour.
  fade.addColorStop(0, `${colour}00`);
  fade.addColorStop(1, colour);

  return fade;
}

/** Shafts of light that grow from nothing to their full colour, which is written `#rrggbb`. */
export function drawBeam(surface: Surface, { columns, from, to }: Beam, colour: string, alpha: number): void {
  const { context, cell, width } = surface;
  const [start, end] = [centreY(surface, from - 0.5), centreY(surface, to - 0.5)];
  context.save();
  context.transform(cell, 0, 0, end - start, 0, start);
  context.globalAlpha = alpha;
  context.fillStyle = fadeOf(context, colour);
  if (columns === undefined) context.fillRect(0, 0, width, 1);
  else for (const column of columns) context.fillRect(column, 0, 1, 1);
  context.restore();
}

export function drawTrail(surface: Surface, { column, fromRow, toRow }: Trail, age: number): void {
  const left = 1 - easeOut(progress(age, TRAIL_LIFE));
  if (left === 0) return;
  const from = toRow + PIECE_LENGTH + (fromRow - toRow) * left;
  drawBeam(surface, { columns: [column], from, to: toRow }, "#becdff", 0.6 * left);
}

/** A red light hangs from the rim, and down each column that is too high. */
export function drawDanger(render: RenderContext): void {
  const { well } = render.game;
  const beat = render.reducedMotion ? 0.5 : hump((ageOf(render, 0) / HEARTBEAT) % 1);
  const strength = 0.7 + 0.3 * beat;
  drawBeam(render.surface, { from: well.height - 2.5, to: well.height }, RED, 0.24 * strength);
  const columns = [...well.stacks.keys()].filter(
    (column) => well.floor + stackHeight(well, column) >= dangerHeight(well),
  );
  drawBeam(render.surface, { columns, from: well.height - 6, to: well.height }, RED, 0.38 * strength);
}

/** A new level: a band of gold rises through the well, and lights each jewel as it passes. */
export function drawSweep({ surface, game: { well } }: RenderContext, age: number): void {
  const share = progress(age, EFFECT_LIFE - 1);
  const crest = share * surface.height;
  drawBeam(surface, { from: crest - SWEEP_DEPTH, to: crest }, "#ff963c", 0.2 * hump(share));
  for (const from of [crest - 0.5, crest + 0.2]) {
    drawBeam(surface, { from, to: crest }, "#ffe28c", 0.9 * hump(share));
  }
  for (let column = 0; column < well.width; column++) {
    const lag = scatter(column + 1);
    drawSprite(surface, "spark", MAGIC_JEWEL, column, crest - 0.5 - 4 * lag * share, {
      scale: (0.9 - 0.5 * lag) * hump(share),
    });
    for (let row = 0; row < stackHeight(well, column); row++) {
      const alpha = hump((crest - row) / SWEEP_DEPTH) * hump(share);
      if (alpha > 0)
        drawSprite(surface, "glow", jewelAt(well, column, row), column, row, { scale: 1.6, alpha });
    }
  }
}

/** Flash's jewel stands in a ring of light. */
export function drawMark(render: RenderContext, column: number): void {
  const { surface, game, reducedMotion } = render;
  const { context, cell } = surface;
  const beat = reducedMotion ? 0.5 : hump((ageOf(render, 0) / HEARTBEAT) % 1);
  drawSprite(surface, "glow", jewelAt(game.well, column, 0), column, 0, {
    scale: 2.2,
    alpha: 0.35 + 0.4 * beat,
  });
  context.beginPath();
  context.roundRect(column * cell, centreY(surface, 0.5), cell, 0.96 * cell, 0.2 * cell);
  context.lineWidth = (0.07 + 0.04 * beat) * cell;
  context.strokeStyle = "#fff";
  context.stroke();
}
