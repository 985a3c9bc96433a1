import { PIECE_LENGTH } from "../../engine/piece.ts";
import type { Size } from "../../engine/well.ts";

// The arch is measured in cells, from the middle of the rim.

/** How far the horseshoe swells past the well's side. */
const SWELL = 0.55;
export const ARCH_THICKNESS = 0.74;
export const ARCH_CENTRE = 1.1;
export const PLINTH_HEIGHT = 0.66;
export const PLINTH_OVERHANG = 1.35;

/** The half-axes of the arch's inner ellipse: the lowest that leaves room for a piece above every column. */
export function archRadii(wellWidth: number): { readonly x: number; readonly y: number } {
  const x = wellWidth / 2 + SWELL;
  const corner = { x: wellWidth / 2 - 0.08, y: PIECE_LENGTH - 0.05 - ARCH_CENTRE };
  return { x, y: corner.y / Math.sqrt(1 - (corner.x / x) ** 2) };
}

/** The angle below its centre at which the horseshoe comes back to the well's side, and rests on the column. */
export function horseshoeAngle(wellWidth: number): number {
  return Math.acos((wellWidth / 2 + 0.06) / archRadii(wellWidth).x);
}

export function archHeight(wellWidth: number): number {
  return ARCH_CENTRE + archRadii(wellWidth).y + ARCH_THICKNESS;
}

/** How far a scene's frame reaches to each side and above the rim, and the attributes that size its `svg`. */
export function archBox({ width, height }: Size) {
  const half = width / 2 + PLINTH_OVERHANG;
  const top = archHeight(width);
  const tall = top + height + PLINTH_HEIGHT;
  const cells = (count: number) => `calc(${count} * var(--cell))`;
  return {
    half,
    top,
    viewBox: `${-half} ${-top} ${2 * half} ${tall}`,
    style: { width: cells(2 * half), height: cells(tall), bottom: cells(-PLINTH_HEIGHT) },
  };
}
