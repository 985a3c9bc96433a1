import type { Side } from "../../engine/crush.ts";
import type { Game } from "../../engine/game.ts";
import type { Scene } from "./scene.ts";
import type { Surface } from "./surface.ts";

/** All that one frame is drawn from. In the drawing, times are in ticks and lengths in cells. */
export interface Shot {
  readonly surface: Surface;
  readonly game: Game;
  /** Null in a solo game. */
  readonly side: Side | null;
  readonly scene: Scene;
  /** How far this frame is from the last tick to the next, from 0 to 1. */
  readonly fraction: number;
  readonly reducedMotion: boolean;
  readonly ghost: boolean;
  readonly formatPoints: (points: number) => string;
}

/** The time since the tick `at`. */
export function ageOf({ scene, fraction }: Shot, at: number): number {
  return scene.now + fraction - at;
}
