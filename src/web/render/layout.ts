import { PIECE_LENGTH } from "../../engine/piece.ts";
import type { Size } from "../../engine/well.ts";
import type { Viewport } from "../browser/viewport.ts";
import { archHeight, PLINTH_HEIGHT, PLINTH_OVERHANG } from "./arch-shape.ts";

/** The room that the panels take round the well, in rem. The styles size them to fit. */
const ROOM = {
  sides: { left: 14.5, right: 14.5, top: 0 },
  bar: { left: 0, right: 0, top: 4.7 },
  strip: { left: 0, right: 5.6, top: 0 },
};
type Panels = keyof typeof ROOM;

// In rem.
const EDGE = 0.3;
export const BUTTON_ROW = 4.8;
const MIN_FOR_LEGEND = 42;

/** A window smaller than this either way is a phone's, and gives the arch's room to the jewels. */
export const MIN_FOR_ARCH = 520;

/** Panels at the sides look better, so they win unless the others make the jewels clearly larger. */
const MUST_GAIN = 1.12;

/** How a well is drawn. Lengths are CSS pixels that fall on whole device pixels. */
export interface Fit {
  readonly hasArch: boolean;
  readonly cell: number;
  readonly cellInDevicePixels: number;
  /** The cells that the frame takes beside the well, and above the canvas. */
  readonly frameSide: number;
  readonly frameTop: number;
}

export interface Layout extends Fit {
  readonly panels: Panels;
  /** Whether there is room to list the controls beside the well. */
  readonly hasLegend: boolean;
  /** The corner of the well's canvas, which starts three rows above the rim. */
  readonly left: number;
  readonly top: number;
}

/** In cells: the frame, and the whole well in it. */
function frameOf(size: Size, hasArch: boolean) {
  const frameSide = hasArch ? PLINTH_OVERHANG : 0.1;
  const frameTop = hasArch ? archHeight(size.width) - PIECE_LENGTH : 0;
  const rows = frameTop + PIECE_LENGTH + size.height + (hasArch ? PLINTH_HEIGHT : 0.2);
  return { frameSide, frameTop, columns: size.width + 2 * frameSide, rows };
}

/** The largest well that a box holds. */
export function fitOf(size: Size, across: number, down: number, hasArch: boolean, pixelRatio: number): Fit {
  const { frameSide, frameTop, columns, rows } = frameOf(size, hasArch);
  const cellInDevicePixels = Math.max(Math.floor(Math.min(across / columns, down / rows) * pixelRatio), 1);
  return { hasArch, cell: cellInDevicePixels / pixelRatio, cellInDevicePixels, frameSide, frameTop };
}

/** The largest well that the window holds. */
export function layoutOf(
  size: Size,
  { width, height, rem, pixelRatio }: Viewport,
  hasButtons: boolean,
  hasGhost = false,
): Layout {
  const hasArch = Math.min(width, height) >= MIN_FOR_ARCH;
  const { columns, rows } = frameOf(size, hasArch);

  function arrange(panels: Panels) {
    const { left, right, top } = ROOM[panels];
    // Beside panels at the sides, the buttons have the corners to themselves.
    const bottom = hasButtons && panels !== "sides" ? BUTTON_ROW : 0;
    const across = width - (left + right + 2 * EDGE) * rem;
    const down = height - (top + bottom + 2 * EDGE) * rem;
    return {
      panels,
      fit: fitOf(size, across, down, hasArch, pixelRatio),
      largest: Math.min(across / columns, down / rows),
      middleX: (width + (left - right) * rem) / 2,
      middleY: (height + (top - bottom) * rem) / 2,
    };
  }
  const [sides, bar, strip] = [arrange("sides"), arrange("bar"), arrange("strip")];
  // A race's ghost stands among the panels, and a bar is too low for it.
  const narrow = hasGhost || (!hasArch && strip.largest > bar.largest) ? strip : bar;
  const { panels, fit, middleX, middleY } = narrow.largest > MUST_GAIN * sides.largest ? narrow : sides;

  const { cell, frameTop } = fit;
  const snap = (length: number) => Math.round(length * pixelRatio) / pixelRatio;
  const left = snap(middleX - (size.width * cell) / 2);
  const top = snap(middleY + (frameTop - rows / 2) * cell);
  const hasLegend = panels === "sides" && !hasButtons && !hasGhost && height >= MIN_FOR_LEGEND * rem;
  return { ...fit, panels, hasLegend, left, top };
}
