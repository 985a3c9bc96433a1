import { drawBurst, drawBurstGlow, drawPoints } from "./draw-burst.ts";
import { drawCrushRows, drawWarning, drawWarningNotches } from "./draw-crush.ts";
import { drawDanger, drawMark, drawSweep, drawTrail } from "./draw-light.ts";
import { drawConfetti, drawDust, drawShards } from "./draw-particles.ts";
import { drawLane, drawPiece } from "./draw-piece.ts";
import { drawStacks } from "./draw-stacks.ts";
import { ageOf, type RenderContext } from "./render-context.ts";
import { clear } from "./surface.ts";

/** Light goes under the jewels, and the piece over everything, so that no effect hides what the player needs. */
export function drawGame(render: RenderContext): void {
  const { surface, game, side, animation, reducedMotion } = render;
  const falling = game.phase.kind === "falling" ? game.phase : null;
  const begun = animation.effects
    .map((effect) => ({ effect, age: ageOf(render, effect.at) }))
    .filter(({ age }) => age >= 0);
  const moving = reducedMotion ? [] : begun;

  clear(surface);
  if (animation.inDanger) drawDanger(render);
  // All the rest stands on the crush rows.
  const lift = Math.round(animation.floor * surface.cell);
  if (side) {
    surface.context.translate(0, -lift);
    drawCrushRows(render, side, animation.floor);
    drawWarning(render, side);
  }
  if (falling) drawLane(render, falling);
  for (const { effect, age } of moving) {
    if (effect.kind === "trail") drawTrail(surface, effect, age);
    if (effect.kind === "sweep") drawSweep(render, age);
    if (effect.kind === "confetti") drawConfetti(surface, age);
  }
  for (const { effect, age } of begun) if (effect.kind === "burst") drawBurstGlow(render, effect, age);

  drawStacks(render);
  if (side) drawWarningNotches(render, side);
  if (game.mark !== null) drawMark(render, game.mark);

  for (const { effect, age } of begun) if (effect.kind === "burst") drawBurst(render, effect, age);
  for (const { effect, age } of moving) {
    if (effect.kind === "burst") drawShards(render, effect, age);
    if (effect.kind === "trail") drawDust(surface, effect, age);
  }
  for (const { effect, age } of begun) if (effect.kind === "burst") drawPoints(render, effect, age);
  if (falling) drawPiece(render, falling);
  if (side) surface.context.translate(0, lift);
}
