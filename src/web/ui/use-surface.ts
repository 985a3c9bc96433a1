import { useMemo, useState } from "preact/hooks";
import type { Size } from "../../engine/well.ts";
import { canvasResets, createSurface } from "../render/surface.ts";
import { highContrast } from "../storage/appearance.ts";

/** Give `ref` to a canvas. The surface is null until then, and is made anew when its size or its look changes. */
export function useSurface({ width, height }: Size, cell: number) {
  const [canvas, ref] = useState<HTMLCanvasElement | null>(null);
  const isBold = highContrast.value;
  const surface = useMemo(
    () => canvas && createSurface(canvas, { width, height }, cell, isBold),
    [canvas, width, height, cell, isBold, canvasResets.value],
  );
  return { ref, surface };
}
