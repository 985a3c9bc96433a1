import { type Jewel, MAGIC_JEWEL } from "../../engine/jewel.ts";
import type { Size } from "../../engine/well.ts";
import { gemOf } from "./gems.ts";
import { PAINTERS } from "./paint-gem.ts";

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

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (context === null) throw new Error("this browser cannot draw on a canvas");
  return context;
}

export function createSurface(canvas: HTMLCanvasElement, { width, height }: Size, cell: number): Surface {
  canvas.width = width * cell;
  canvas.height = height * cell;
  return { width, height, context: contextOf(canvas), cell, atlas: atlasFor(cell) };
}

let latest: { readonly cell: number; readonly atlas: HTMLCanvasElement } | undefined;

/** Pictures of one size are made one after another, so keeping the latest atlas is enough for them to share it. */
function atlasFor(cell: number): HTMLCanvasElement {
  if (latest?.cell !== cell) latest = { cell, atlas: paintAtlas(cell) };
  return latest.atlas;
}

function paintAtlas(cell: number): HTMLCanvasElement {
  const atlas = document.createElement("canvas");
  const pitch = cell + GUTTER;
  atlas.width = pitch * MAGIC_JEWEL;
  atlas.height = pitch * LOOKS.length;
  const context = contextOf(atlas);
  const half = cell / 2;
  for (const [row, look] of LOOKS.entries()) {
    for (let jewel = 1; jewel <= MAGIC_JEWEL; jewel++) {
      context.setTransform(half, 0, 0, half, (jewel - 1) * pitch + half, row * pitch + half);
      PAINTERS[look](context, gemOf(jewel));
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

export function drawSprite(
  surface: Surface,
  look: Look,
  jewel: Jewel,
  column: number,
  row: number,
  { scale = 1, alpha = 1 } = {},
): void {
  const { context, atlas, cell } = surface;
  const pitch = cell + GUTTER;
  const side = Math.round(cell * scale);
  const left = Math.round(centreX(surface, column) - side / 2);
  const top = Math.round(centreY(surface, row) - side / 2);
  context.globalAlpha = Math.min(Math.max(alpha, 0), 1);
  context.drawImage(
    atlas,
    (jewel - 1) * pitch,
    LOOKS.indexOf(look) * pitch,
    cell,
    cell,
    left,
    top,
    side,
    side,
  );
  context.globalAlpha = 1;
}
