import type { WellAnimation } from "./animation.ts";
import { progress, spring } from "./easing.ts";

/** In ticks. */
const SWING = 20;

/** How far the knocks on the well have moved it at this moment, in cells. */
export function shakeAt({ effects }: WellAnimation, now: number): { x: number; y: number } {
  const shake = { x: 0, y: 0 };
  for (const effect of effects) {
    if (effect.kind !== "shake") continue;
    const swing = spring(progress(now - effect.at, SWING));
    shake.x += effect.x * swing;
    shake.y += effect.y * swing;
  }
  return shake;
}
