import type { Side } from "../../engine/crush.ts";
import type { Game } from "../../engine/game.ts";
import type { SeatIndex } from "../../modes/seats.ts";
import type { WellAnimation } from "./animation.ts";
import type { CrushRow } from "./draw-crush.ts";
import type { Surface } from "./surface.ts";

/** All that one frame is drawn from. In the drawing, times are in ticks and lengths in cells. */
export interface RenderContext {
  readonly surface: Surface;
  readonly game: Game;
  /** Null in a solo game. */
  readonly side: Side | null;
  readonly animation: WellAnimation;
  /** How far this frame is from the last tick to the next, from 0 to 1. */
  readonly fraction: number;
  readonly reducedMotion: boolean;
  readonly ghost: boolean;
  /** Whose the falling piece is, where two seats take turns. */
  readonly owner: SeatIndex | null;
  /** The scene's own way to draw one, if there is a scene. */
  readonly drawCrushRow?: ((row: CrushRow) => void) | undefined;
  readonly formatPoints: (points: number) => string;
}

/** The time since the tick `at`. */
export function ageOf({ animation, fraction }: RenderContext, at: number): number {
  return animation.now + fraction - at;
}
