import { signal } from "@preact/signals";
import { type Jewel, MAGIC_JEWEL } from "../../engine/jewel.ts";
import type { Size } from "../../engine/well.ts";
import { gemOf } from "./gems.ts";
import { BOLD_PAINTERS, PAINTERS } from "./paint-gem.ts";

type Look = keyof typeof PAINTERS;
const LOOKS = Object.keys(PAINTERS) as Look[];

/** Between sprites in the atlas, so that a scaled one picks up nothing of its neighbour. */
const GUTTER = 2;

/** A canvas laid out in cells, with rows counted up from its foot. */
export interface Surface extends Size {
  readonly context: CanvasRenderingContext2D;
  /** A cell's side, in whole device pixels: that is what keeps jewels sharp. */
  readonly cell: number;
  /** Every look of every jewel, painted at that size. */
  readonly atlas: HTMLCanvasElement;
}

/** Counts the canvases that a GPU reset has wiped. Whatever keeps a painted canvas must paint it again as this changes. */
export const canvasResets = signal(0);

function countReset(): void {
  canvasResets.value++;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  canvas.addEventListener("contextrestored", countReset);
  const context = canvas.getContext("2d");
  if (context === null) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** `isBold` is for high contrast. */
export function createSurface(
  canvas: HTMLCanvasElement,
  { width, height }: Size,
  cell: number,
  isBold: boolean,
): Surface {
  canvas.width = width * cell;
  canvas.height = height * cell;
  return { width, height, context: contextOf(canvas), cell, atlas: atlasFor(cell, isBold) };
}

let latest: { readonly key: string; readonly atlas: HTMLCanvasElement } | undefined;

/** Pictures of one size are made one after another, so keeping the latest atlas is enough for them to share it. */
function atlasFor(cell: number, isBold: boolean): HTMLCanvasElement {
  const key = [cell, isBold, canvasResets.peek()].join();
  if (latest?.key !== key) latest = { key, atlas: paintAtlas(cell, isBold ? BOLD_PAINTERS : PAINTERS) };
  return latest.atlas;
}

function paintAtlas(cell: number, painters: typeof PAINTERS): HTMLCanvasElement {
  const atlas = document.createElement("canvas");
  const pitch = cell + GUTTER;
  atlas.width = pitch * MAGIC_JEWEL;
  atlas.height = pitch * LOOKS.length;
  const context = contextOf(atlas);
  const half = cell / 2;
  for (const [row, look] of LOOKS.entries()) {
    for (let jewel = 1; jewel <= MAGIC_JEWEL; jewel++) {
      context.setTransform(half, 0, 0, half, (jewel - 1) * pitch + half, row * pitch + half);
      painters[look](context, gemOf(jewel));
    }
  }
  return atlas;
}

export function clear({ context, width, height, cell }: Surface): void {
  context.clearRect(0, 0, width * cell, height * cell);
}

/** The middle of a column, in pixels. Columns and rows need not be whole. */
export function centreX({ cell }: Surface, column: number): number {
  return (column + 0.5) * cell;
}

export function centreY({ cell, height }: Surface, row: number): number {
  return (height - row - 0.5) * cell;
}

/** A `squash` makes it lower and wider by that share. */
export function drawSprite(
  surface: Surface,
  look: Look,
  jewel: Jewel,
  column: number,
  row: number,
  { scale = 1, alpha = 1, squash = 0 } = {},
): void {
  const { context, atlas, cell } = surface;
  const pitch = cell + GUTTER;
  const wide = Math.round(cell * scale * (1 + squash / 2));
  const tall = Math.round(cell * scale * (1 - squash));
  const left = Math.round(centreX(surface, column) - wide / 2);
  const top = Math.round(centreY(surface, row) - tall / 2);
  if (alpha < 1) context.globalAlpha = Math.max(alpha, 0);
  context.drawImage(
    atlas,
    (jewel - 1) * pitch,
    LOOKS.indexOf(look) * pitch,
    cell,
    cell,
    left,
    top,
    wide,
    tall,
  );
  if (alpha < 1) context.globalAlpha = 1;
}
