import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Board } from "../../engine/board.ts";
import { EMPTY, parseJewel } from "../../engine/jewel.ts";
import { makePiece, PIECE_LENGTH, type Piece } from "../../engine/piece.ts";
import type { Size } from "../../engine/well.ts";
import { clear, drawSprite, type Surface } from "../render/surface.ts";
import { viewport } from "../viewport.ts";
import { useSurface } from "./use-surface.ts";

interface JewelsProps {
  /** The rows, top first. A small letter is drawn dim, to set off the others. */
  readonly rows: Board;
  /** A cell's side, in rem. */
  readonly size: number;
}

/** A still picture of a few jewels. */
export function Jewels({ rows, size }: JewelsProps) {
  const { surface, canvas } = useJewelCanvas({ width: rows[0]?.length ?? 0, height: rows.length }, size);
  useLayoutEffect(() => {
    if (surface) drawRows(surface, rows);
  }, [surface, rows]);
  return canvas;
}

/** A piece that changes in play. With none, it keeps its room. */
export function LivePiece({
  piece,
  size,
}: {
  readonly piece: ReadonlySignal<Piece | null>;
  readonly size: number;
}) {
  const { surface, canvas } = useJewelCanvas({ width: 1, height: PIECE_LENGTH }, size);
  useLayoutEffect(
    () =>
      piece.subscribe((shown) => surface && drawRows(surface, shown === null ? [] : [...makePiece(shown)])),
    [surface, piece],
  );
  return canvas;
}

function useJewelCanvas({ width, height }: Size, size: number) {
  const { rem, pixelRatio } = viewport.value;
  const cell = Math.max(Math.round(size * rem * pixelRatio), 1);
  const { ref, surface } = useSurface({ width, height }, cell);
  const length = (cells: number) => `${(cells * cell) / pixelRatio}px`;
  const style = { width: length(width), height: length(height) };
  return { surface, canvas: <canvas class="jewels" ref={ref} style={style} /> };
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
