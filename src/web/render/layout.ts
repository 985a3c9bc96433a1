import { PIECE_LENGTH } from "../../engine/piece.ts";
import type { Size } from "../../engine/well.ts";
import type { Viewport } from "../viewport.ts";
import { archHeight, PLINTH_HEIGHT, PLINTH_OVERHANG } from "./arch-shape.ts";

// The room that the panels take, in rem. The styles size them to fit.
const SIDE_PANEL = 14.5;
const TOP_BAR = 5.5;
const EDGE = 0.3;

/** A window smaller than this either way is a phone's, and gives the arch's room to the jewels. */
const LEAST_FOR_ARCH = 520;

/** Panels at the sides look better, so they win unless the bar makes the jewels clearly larger. */
const BAR_MUST_GAIN = 1.12;

/** Lengths are CSS pixels that fall on whole device pixels. */
export interface Layout {
  readonly panels: "sides" | "bar";
  readonly hasArch: boolean;
  readonly cell: number;
  readonly cellInDevicePixels: number;
  /** The corner of the well's canvas, which starts three rows above the rim. */
  readonly left: number;
  readonly top: number;
  /** The cells that the frame takes beside the well, and above the canvas. */
  readonly frameSide: number;
  readonly frameTop: number;
}

/** The largest well that the window holds. */
export function layoutOf(size: Size, { width, height, rem, pixelRatio }: Viewport): Layout {
  const hasArch = Math.min(width, height) >= LEAST_FOR_ARCH;
  const frameSide = hasArch ? PLINTH_OVERHANG : 0.1;
  const frameTop = hasArch ? archHeight(size.width) - PIECE_LENGTH : 0;
  const columns = size.width + 2 * frameSide;
  const rows = frameTop + PIECE_LENGTH + size.height + (hasArch ? PLINTH_HEIGHT : 0.2);

  const fit = (besideRem: number, aboveRem: number) =>
    Math.min((width - 2 * (besideRem + EDGE) * rem) / columns, (height - (aboveRem + 2 * EDGE) * rem) / rows);
  const panels = fit(0, TOP_BAR) > BAR_MUST_GAIN * fit(SIDE_PANEL, 0) ? "bar" : "sides";
  const largest = panels === "bar" ? fit(0, TOP_BAR) : fit(SIDE_PANEL, 0);
  const cellInDevicePixels = Math.max(Math.floor(largest * pixelRatio), 1);
  const cell = cellInDevicePixels / pixelRatio;

  const snap = (length: number) => Math.round(length * pixelRatio) / pixelRatio;
  const barHeight = panels === "bar" ? TOP_BAR * rem : 0;
  const left = snap((width - size.width * cell) / 2);
  const top = snap((height + barHeight - rows * cell) / 2 + frameTop * cell);
  return { panels, hasArch, cell, cellInDevicePixels, left, top, frameSide, frameTop };
}
