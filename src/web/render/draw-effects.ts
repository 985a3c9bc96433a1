import { PIECE_LENGTH } from "../../engine/piece.ts";
import { easeOut, progress } from "./easing.ts";
import { gemOf, shade } from "./gems.ts";
import { type Burst, EFFECT_LIFE, type Landing, type Trail } from "./scene.ts";
import { centreX, centreY, drawSprite, type Surface } from "./surface.ts";

// Ages and lives are in ticks, and distances in cells.
const TRAIL_LIFE = 14;
const LANDING_LIFE = 9;
const SHARD_LIFE = 30;
const SHARDS_A_JEWEL = 7;
const SHARD_GRAVITY = 0.003;

/** Steps of this angle never fall on each other, so shards look scattered with no random numbers. */
const GOLDEN_ANGLE = 2.39996;

export function drawTrail(surface: Surface, { column, fromRow, toRow }: Trail, age: number): void {
  const left = 1 - progress(age, TRAIL_LIFE);
  if (left === 0) return;
  const { context, cell } = surface;
  const top = centreY(surface, toRow + PIECE_LENGTH - 0.5 + (fromRow - toRow) * left);
  const foot = centreY(surface, toRow);
  const light = context.createLinearGradient(0, top, 0, foot);
  light.addColorStop(0, "rgb(255 236 190 / 0)");
  light.addColorStop(1, `rgb(255 236 190 / ${0.34 * left})`);
  context.fillStyle = light;
  context.fillRect(centreX(surface, column - 0.4), top, 0.8 * cell, foot - top);
}

export function drawLanding(surface: Surface, { jewels }: Landing, age: number): void {
  const alpha = 0.5 * (1 - progress(age, LANDING_LIFE));
  if (alpha === 0) return;
  for (const { jewel, column, row } of jewels) drawSprite(surface, "flash", jewel, column, row, { alpha });
}

/** The jewels swell and whiten, then go out. `share` runs from 0 to 1. */
export function drawBurst(surface: Surface, { jewels, step }: Burst, share: number): void {
  if (share === 1) return;
  const swell = easeOut(progress(share, 0.6));
  const scale = (1 + 0.2 * swell) * (1 - progress(share - 0.7, 0.3));
  const glow = {
    scale: 1.6 + swell * Math.min(0.7 + 0.2 * step, 1.8),
    alpha: Math.sin(Math.PI * share) + 0.2,
  };
  for (const { jewel, column, row } of jewels) drawSprite(surface, "glow", jewel, column, row, glow);
  for (const { jewel, column, row } of jewels) {
    drawSprite(surface, "jewel", jewel, column, row, { scale });
    drawSprite(surface, "flash", jewel, column, row, { scale, alpha: 0.85 * share });
  }
}

export function drawShards(surface: Surface, { jewels, step }: Burst, age: number): void {
  if (age <= 0 || age >= SHARD_LIFE) return;
  const { context, cell } = surface;
  const share = age / SHARD_LIFE;
  const reach = easeOut(share) * Math.min(1.1 + 0.25 * step, 2.6);
  const radius = 0.19 * cell * (1 - share);
  for (const { jewel, column, row } of jewels) {
    context.fillStyle = shade(gemOf(jewel), 0.45);
    context.beginPath();
    for (let shard = 0; shard < SHARDS_A_JEWEL; shard++) {
      const angle = (shard + 3 * column + 5 * row) * GOLDEN_ANGLE;
      const distance = reach * (0.45 + (0.55 * shard) / SHARDS_A_JEWEL);
      const x = centreX(surface, column + distance * Math.cos(angle));
      const y = centreY(surface, row + distance * Math.sin(angle) - (SHARD_GRAVITY * age ** 2) / 2);
      traceShard(context, x, y, radius, angle + 6 * share);
    }
    context.fill();
  }
}

function traceShard(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  turn: number,
): void {
  context.moveTo(x + radius * Math.cos(turn), y + radius * Math.sin(turn));
  for (const corner of [turn + 2.5, turn + 3.8]) {
    context.lineTo(x + radius * Math.cos(corner), y + radius * Math.sin(corner));
  }
}

/** A step's points float up from the middle of its jewels. */
export function drawPoints(surface: Surface, { jewels, step }: Burst, text: string, age: number): void {
  const { context, cell, width, height } = surface;
  const share = progress(age, EFFECT_LIFE);
  const column = jewels.reduce((sum, jewel) => sum + jewel.column, 0) / jewels.length;
  const row = jewels.reduce((sum, jewel) => sum + jewel.row, 0) / jewels.length;

  context.save();
  context.font = `700 ${Math.round(cell * Math.min(0.58 + 0.08 * step, 1))}px Cinzel, serif`;
  const margin = context.measureText(text).width / 2 + 0.1 * cell;
  const x = Math.min(Math.max(centreX(surface, column), margin), width * cell - margin);
  const y = centreY(surface, Math.min(row + 0.4 + 1.5 * easeOut(share), height - 1));
  context.globalAlpha = Math.min(progress(age - 4, 4), progress(1 - share, 0.35));
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = 0.16 * cell;
  context.strokeStyle = "#0a0b22";
  context.strokeText(text, x, y);
  context.fillStyle = step > 1 ? "#ffd873" : "#fff6dd";
  context.fillText(text, x, y);
  context.restore();
}
