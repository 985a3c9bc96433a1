import { type Cell, dangerHeight, jewelAt, stackHeight } from "../../engine/well.ts";
import { hump, progress, scatter, spring } from "./easing.ts";
import { gemOf } from "./gems.ts";
import { ageOf, type RenderContext } from "./render-context.ts";
import { drawSprite } from "./surface.ts";

const BOUNCE = 18;
const TURN_TO_STONE = 40;
const TWINKLE = 36;
const TWINKLES_AT_ONCE = 3;

/** A bounce squashes this many jewels. Any above them ride on top. */
const SQUASHED = 3;

export function drawStacks(render: RenderContext): void {
  const { well, phase } = render.game;
  for (let column = 0; column < well.width; column++) drawStack(render, column);
  if (phase.kind === "over" && phase.ending === "toppedOut") drawStone(render);
  if (phase.kind === "falling" && !render.reducedMotion) drawTwinkles(render);
}

function drawStack(render: RenderContext, column: number): void {
  const { well, phase, rules } = render.game;
  const burstingRows = phase.kind === "bursting" ? rowsIn(phase.cells, column) : [];
  const gapRows = phase.kind === "collapsing" ? rowsIn(phase.cells, column) : [];
  const ticksLeft = phase.kind === "collapsing" ? phase.ticksLeft - render.fraction : 0;
  const fallen = (1 - ticksLeft / rules.timings.collapse) ** 2;
  const bounce = bounceOf(render, column);

  let gapsBelow = 0;
  for (let row = 0; row < stackHeight(well, column); row++) {
    if (burstingRows.includes(row)) continue;
    // The engine has already let the jewel fall; the picture shows it on its way.
    while (gapRows.includes(row + gapsBelow)) gapsBelow++;
    const stillToFall = Math.max(gapsBelow - fallen * gapRows.length, 0);
    const place = row - bounce.row;
    const squash = place >= 0 && place < SQUASHED ? bounce.squash : 0;
    const sunk = bounce.squash * Math.min(Math.max(place + 0.5, 0), SQUASHED);
    const x = column + trembleOf(render, column, row);
    drawSprite(render.surface, "jewel", jewelAt(well, column, row), x, row + stillToFall - sunk, { squash });
  }
}

function rowsIn(cells: readonly Cell[], column: number): number[] {
  return cells.filter((cell) => cell.column === column).map(({ row }) => row);
}

function bounceOf(render: RenderContext, column: number): { row: number; squash: number } {
  const { effects, now } = render.animation;
  const bounce = effects.findLast(
    (effect) => effect.kind === "bounce" && effect.column === column && effect.at <= now,
  );
  if (bounce?.kind !== "bounce" || render.reducedMotion) return { row: 0, squash: 0 };
  return { row: bounce.row, squash: bounce.weight * spring(progress(ageOf(render, bounce.at), BOUNCE)) };
}

/** The jewels near the rim shiver. */
function trembleOf(render: RenderContext, column: number, row: number): number {
  const { well } = render.game;
  const { inDanger, endedAt } = render.animation;
  if (!inDanger || endedAt !== null || render.reducedMotion || well.floor + row + 1 < dangerHeight(well))
    return 0;
  return 0.03 * Math.sin(0.7 * ageOf(render, 0) + 2 * row + column);
}

/** The jewels turn to stone from the floor up. Those above the rim, which ended the game, stay bright. */
function drawStone(render: RenderContext): void {
  const { well } = render.game;
  const tide =
    progress(ageOf(render, render.animation.endedAt ?? 0), TURN_TO_STONE) * (well.height - well.floor);
  for (let column = 0; column < well.width; column++) {
    for (let row = 0; row < Math.min(stackHeight(well, column), tide); row++) {
      drawSprite(render.surface, "stone", jewelAt(well, column, row), column, row, { alpha: tide - row });
    }
  }
}

/** Now and then a jewel catches the light. */
function drawTwinkles(render: RenderContext): void {
  const { well } = render.game;
  for (let twinkle = 0; twinkle < TWINKLES_AT_ONCE; twinkle++) {
    const turns = ageOf(render, 0) / TWINKLE + twinkle / TWINKLES_AT_ONCE;
    const seed = Math.floor(turns) * TWINKLES_AT_ONCE + twinkle;
    const column = Math.floor(scatter(seed) * well.width);
    const row = Math.floor(scatter(seed + 0.5) * well.height);
    if (row >= stackHeight(well, column)) continue;
    const jewel = jewelAt(well, column, row);
    const [x, y] = gemOf(jewel).cut.glint;
    drawSprite(render.surface, "spark", jewel, column + x / 2, row - y / 2, { scale: 0.8 * hump(turns % 1) });
  }
}
