// What a scene's `picture.tsx` gives. Lengths are in cells, from the middle of the well's rim, and y runs down.

import type { FunctionComponent } from "preact";
import type { Size } from "../../engine/well.ts";
import type { CrushRow } from "../render/draw-crush.ts";

/** The steps of a chain at which the scene answers. */
export const BIG_CHAINS = [5, 8, 11] as const;

/** A chain that has reached one of those steps, or a well that has been emptied. */
export type SceneMoment = (typeof BIG_CHAINS)[number] | "emptied";

export interface ViewBounds {
  readonly half: number;
  readonly top: number;
  readonly floor: number;
}

export interface Picture {
  /** Fills the window, behind every screen. The other parts may use its SVG definitions. */
  readonly Surroundings: FunctionComponent;
  /** An `svg.arch` round a well or the title, with the view through it. It keeps within `render/arch-shape.ts`. */
  readonly Frame: FunctionComponent<Size>;
  /** An `svg.slim-arch` for a phone, which fits in the three rows above the rim. The title's has a height of 0. */
  readonly SlimFrame: FunctionComponent<Size>;
  /** SVG shapes for what is seen through the well. They stay dark, so that none passes for a jewel. */
  readonly View: FunctionComponent<ViewBounds>;
  /** Shown at the well for as long as a moment lasts. With reduced motion it is a still picture. */
  readonly Answer: FunctionComponent<Size & { readonly moment: SceneMoment }>;
  drawCrushRow(row: CrushRow): void;
}
