import { MAGIC_JEWEL } from "../../engine/jewel.ts";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import { dangerHeight, jewelAt, stackHeight } from "../../engine/well.ts";
import { easeOut, hump, progress, scatter } from "./easing.ts";
import { EFFECT_LIFE, type Trail } from "./effects.ts";
import { ageOf, type Shot } from "./shot.ts";
import { centreY, drawSprite, type Surface } from "./surface.ts";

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

/** Shafts of light that grow from nothing to their full colour. */
export function drawBeam(surface: Surface, { columns, from, to }: Beam, colour: string): void {
  const { context, cell, width } = surface;
  const [start, end] = [centreY(surface, from - 0.5), centreY(surface, to - 0.5)];
  const light = context.createLinearGradient(0, start, 0, end);
  // A canvas fades through grey towards `transparent`, so the clear end keeps the colour.
  light.addColorStop(0, colour.replace(/\/.*/, "/ 0)"));
  light.addColorStop(1, colour);
  context.fillStyle = light;
  if (columns === undefined) context.fillRect(0, start, width * cell, end - start);
  else for (const column of columns) context.fillRect(column * cell, start, cell, end - start);
}

export function drawTrail(surface: Surface, { column, fromRow, toRow }: Trail, age: number): void {
  const left = 1 - easeOut(progress(age, TRAIL_LIFE));
  if (left === 0) return;
  const from = toRow + PIECE_LENGTH + (fromRow - toRow) * left;
  drawBeam(surface, { columns: [column], from, to: toRow }, `rgb(190 205 255 / ${0.6 * left})`);
}

/** A red light hangs from the rim, and down each column that is too high. */
export function drawDanger(shot: Shot): void {
  const { well } = shot.game;
  const beat = shot.reducedMotion ? 0.5 : hump((ageOf(shot, 0) / HEARTBEAT) % 1);
  const red = (alpha: number) => `rgb(255 60 70 / ${alpha * (0.7 + 0.3 * beat)})`;
  drawBeam(shot.surface, { from: well.height - 2.5, to: well.height }, red(0.24));
  const columns = [...well.stacks.keys()].filter(
    (column) => well.floor + stackHeight(well, column) >= dangerHeight(well),
  );
  drawBeam(shot.surface, { columns, from: well.height - 6, to: well.height }, red(0.38));
}

/** A new level: a band of gold rises through the well, and lights each jewel as it passes. */
export function drawSweep({ surface, game: { well } }: Shot, age: number): void {
  const share = progress(age, EFFECT_LIFE - 1);
  const crest = share * surface.height;
  drawBeam(surface, { from: crest - SWEEP_DEPTH, to: crest }, `rgb(255 150 60 / ${0.2 * hump(share)})`);
  for (const from of [crest - 0.5, crest + 0.2]) {
    drawBeam(surface, { from, to: crest }, `rgb(255 226 140 / ${0.9 * hump(share)})`);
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
export function drawMark(shot: Shot, column: number): void {
  const { surface, game, reducedMotion } = shot;
  const { context, cell } = surface;
  const beat = reducedMotion ? 0.5 : hump((ageOf(shot, 0) / HEARTBEAT) % 1);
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
