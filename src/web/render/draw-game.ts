import { drawBurst, drawBurstGlow, drawPoints } from "./draw-burst.ts";
import { drawCrushRows, drawWarning } from "./draw-crush.ts";
import { drawDanger, drawMark, drawSweep, drawTrail } from "./draw-light.ts";
import { drawConfetti, drawDust, drawShards } from "./draw-particles.ts";
import { drawLane, drawPiece } from "./draw-piece.ts";
import { drawStacks } from "./draw-stacks.ts";
import { ageOf, type Shot } from "./shot.ts";
import { clear } from "./surface.ts";

/** Light goes under the jewels, and the piece over everything, so that no effect hides what the player needs. */
export function drawGame(shot: Shot): void {
  const { surface, game, side, scene, reducedMotion } = shot;
  const falling = game.phase.kind === "falling" ? game.phase : null;
  const begun = scene.effects
    .map((effect) => ({ effect, age: ageOf(shot, effect.at) }))
    .filter(({ age }) => age >= 0);
  const moving = reducedMotion ? [] : begun;

  clear(surface);
  if (scene.inDanger) drawDanger(shot);
  // All the rest stands on the crush rows.
  const lift = Math.round(scene.floor * surface.cell);
  if (side) {
    surface.context.translate(0, -lift);
    drawCrushRows(shot, side, scene.floor);
    drawWarning(shot, side);
  }
  if (falling) drawLane(shot, falling);
  for (const { effect, age } of moving) {
    if (effect.kind === "trail") drawTrail(surface, effect, age);
    if (effect.kind === "sweep") drawSweep(shot, age);
    if (effect.kind === "confetti") drawConfetti(surface, age);
  }
  for (const { effect, age } of begun) if (effect.kind === "burst") drawBurstGlow(shot, effect, age);

  drawStacks(shot);
  if (game.mark !== null) drawMark(shot, game.mark);

  for (const { effect, age } of begun) if (effect.kind === "burst") drawBurst(shot, effect, age);
  for (const { effect, age } of moving) {
    if (effect.kind === "burst") drawShards(shot, effect, age);
    if (effect.kind === "trail") drawDust(surface, effect, age);
  }
  for (const { effect, age } of begun) if (effect.kind === "burst") drawPoints(shot, effect, age);
  if (falling) drawPiece(shot, falling);
  if (side) surface.context.translate(0, lift);
}
