import { canvasResets, contextOf, type Surface } from "./surface.ts";

/** In cells. Every label is painted at one size and drawn smaller, because each new size of a font costs a frame. */
const PAINTED_AT = 1.3;
const OUTLINE = 0.2;

/** Words that float over the well. */
export interface Label {
  readonly text: string;
  readonly colour: string;
}

interface Placing {
  /** The label's centre, in pixels. It is moved in from the sides if it would not fit. */
  readonly x: number;
  readonly y: number;
  /** The font size, in cells. */
  readonly size: number;
  readonly alpha: number;
}

/** The size of the cache: as many labels as can be on show at once. */
const KEPT = 4;
const painted = new Map<string, HTMLCanvasElement>();

function pictureOf({ text, colour }: Label, cell: number): HTMLCanvasElement {
  const key = `${text} ${colour} ${cell} ${canvasResets.peek()}`;
  const known = painted.get(key);
  if (known) return known;

  const canvas = document.createElement("canvas");
  const size = Math.round(PAINTED_AT * cell);
  const font = `700 ${size}px Cinzel, serif`;
  const context = contextOf(canvas);
  context.font = font;
  canvas.width = Math.ceil(context.measureText(text).width + OUTLINE * size);
  canvas.height = Math.ceil((1.1 + OUTLINE) * size);
  // A new size has reset it.
  context.font = font;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = OUTLINE * size;
  context.strokeStyle = "#0a0b22";
  context.fillStyle = colour;
  context.strokeText(text, canvas.width / 2, canvas.height / 2);
  context.fillText(text, canvas.width / 2, canvas.height / 2);

  painted.set(key, canvas);
  for (const old of [...painted.keys()].slice(0, -KEPT)) painted.delete(old);
  return canvas;
}

export function drawLabel(
  { context, cell, width }: Surface,
  label: Label,
  { x, y, size, alpha }: Placing,
): void {
  const picture = pictureOf(label, cell);
  const scale = Math.min(size / PAINTED_AT, (width * cell) / picture.width);
  const [wide, tall] = [scale * picture.width, scale * picture.height];
  const left = Math.min(Math.max(x - wide / 2, 0), width * cell - wide);
  context.globalAlpha = alpha;
  context.drawImage(picture, left, y - tall / 2, wide, tall);
  context.globalAlpha = 1;
}
