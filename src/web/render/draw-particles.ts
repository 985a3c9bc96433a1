// Each particle's path is a function of its seed and its age, so none is stored, and all pause with the game.
import { COLOURS, MAGIC_JEWEL } from "../../engine/jewel.ts";
import { easeOut, hump, progress, scatter } from "./easing.ts";
import { BREAKS_AT, type Burst, EFFECT_LIFE, type Trail } from "./effects.ts";
import { gemOf, shade } from "./gems.ts";
import type { RenderContext } from "./render-context.ts";
import { centreX, centreY, drawSprite, type Surface } from "./surface.ts";

const SHARD_LIFE = 36;
const MAX_SHARDS = 90;
/** In radians round its middle. */
const SHARD_CORNERS = [0, 2.4, 3.7];
const DUST_LIFE = 18;
const DUST = 8;
const CONFETTI = 44;

/** Each jewel breaks into shards, which tumble and fall, and a few sparks, which do not. */
export function drawShards(
  { surface, game }: RenderContext,
  { jewels, intensity }: Burst,
  burstAge: number,
): void {
  const share = (burstAge - BREAKS_AT * game.rules.timings.burst) / SHARD_LIFE;
  if (share <= 0 || share >= 1) return;
  const count = Math.ceil(Math.min(7 + 5 * intensity, MAX_SHARDS / jewels.length));
  const reach = easeOut(share) * (1.7 + 2.6 * intensity);
  const drop = 2.6 * share ** 2 - 0.7 * share;

  for (const { jewel, column, row } of jewels) {
    // The shards of one jewel go into one path, to be filled at once.
    surface.context.beginPath();
    for (let shard = 0; shard < count; shard++) {
      const seed = shard + 17 * column + 131 * row;
      const angle = (2 * Math.PI * (shard + scatter(seed))) / count;
      const distance = 0.15 + reach * (0.3 + 0.7 * scatter(seed + 0.3));
      const x = column + distance * Math.cos(angle);
      const y = row + distance * Math.sin(angle);
      const turn = angle + 9 * share * (scatter(seed + 0.6) - 0.5);
      if (shard % 5 === 3) drawSprite(surface, "spark", jewel, x, y, { scale: 0.85 * (1 - share) });
      else traceShard(surface, x, y - drop, (0.16 + 0.14 * scatter(seed + 0.9)) * (1 - share ** 2), turn);
    }
    surface.context.fillStyle = shade(gemOf(jewel), 0.75 - share, {
      hueTurn: jewel === MAGIC_JEWEL ? 120 * row : 0,
    });
    surface.context.fill();
  }
}

function traceShard(surface: Surface, column: number, row: number, radius: number, turn: number): void {
  for (const corner of SHARD_CORNERS) {
    const x = centreX(surface, column + radius * Math.cos(turn + corner));
    const y = centreY(surface, row + radius * Math.sin(turn + corner));
    if (corner === 0) surface.context.moveTo(x, y);
    else surface.context.lineTo(x, y);
  }
}

/** Sparks squeezed out from under a hard drop. */
export function drawDust(surface: Surface, { column, toRow }: Trail, age: number): void {
  const share = progress(age + 1, DUST_LIFE);
  if (share === 1) return;
  for (let speck = 0; speck < DUST; speck++) {
    const x = column + (-1) ** speck * (0.35 + easeOut(share) * 1.1 * scatter(speck + toRow));
    const y = toRow - 0.45 + easeOut(share) * 0.9 * scatter(speck + column + 0.5);
    drawSprite(surface, "spark", MAGIC_JEWEL, x, y, { scale: 0.5 * (1 - share) });
  }
}

/** Two fountains of sparks, up the sides of the well, clear of the piece that enters. */
export function drawConfetti(surface: Surface, age: number): void {
  const { width, height } = surface;
  for (let spark = 0; spark < CONFETTI; spark++) {
    const share = progress(age - (spark % 11), EFFECT_LIFE - 12);
    const out = easeOut(share) * 0.33 * width * scatter(spark);
    const x = spark % 2 === 0 ? out : width - 1 - out;
    const y = height * (0.1 + (0.2 + 0.8 * scatter(spark + 0.5)) * easeOut(share) - 0.18 * share ** 2);
    drawSprite(surface, "spark", 1 + (spark % COLOURS), x, y, { scale: 0.85 * Math.sqrt(hump(share)) });
  }
}
