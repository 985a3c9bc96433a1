import { useLayoutEffect } from "preact/hooks";
import type { Board } from "../../engine/board.ts";
import { EMPTY, parseJewel } from "../../engine/jewel.ts";
import { viewport } from "../browser/viewport.ts";
import { clear, drawSprite, type Surface } from "../render/surface.ts";
import { useSurface } from "./use-surface.ts";

interface JewelsProps {
  /** The rows, top first. A small letter is drawn dim, to set off the others. */
  readonly rows: Board;
  /** A cell's side, in rem. */
  readonly size: number;
}

/** A still picture of a few jewels. */
export function Jewels({ rows, size }: JewelsProps) {
  const { rem, pixelRatio } = viewport.value;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const cell = Math.max(Math.round(size * rem * pixelRatio), 1);
  const { ref, surface } = useSurface({ width, height }, cell);
  useLayoutEffect(() => {
    if (surface) drawRows(surface, rows);
  }, [surface, rows]);
  const length = (cells: number) => `${(cells * cell) / pixelRatio}px`;
  return <canvas class="jewels" ref={ref} style={{ width: length(width), height: length(height) }} />;
}

function drawRows(surface: Surface, rows: Board): void {
  clear(surface);
  for (const [row, letters] of rows.toReversed().entries()) {
    for (const [column, letter] of [...letters].entries()) {
      const jewel = parseJewel(letter) ?? EMPTY;
      const alpha = letter === letter.toUpperCase() ? 1 : 0.36;
      if (jewel !== EMPTY) drawSprite(surface, "jewel", jewel, column, row, { alpha });
    }
  }
}
