import { progress, spring } from "./easing.ts";
import type { Scene } from "./scene.ts";

/** In ticks. */
const SWING = 20;

/** How far the knocks on the well have moved it at this moment, in cells. */
export function swayOf({ effects }: Scene, now: number): { x: number; y: number } {
  const sway = { x: 0, y: 0 };
  for (const effect of effects) {
    if (effect.kind !== "knock") continue;
    const swing = spring(progress(now - effect.at, SWING));
    sway.x += effect.x * swing;
    sway.y += effect.y * swing;
  }
  return sway;
}
