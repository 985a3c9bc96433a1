import type { CrushRow } from "../../render/draw-crush.ts";
import type { Picture } from "../picture.ts";
import { Answer } from "./answer.tsx";
import { Arch, SlimArch } from "./arch.tsx";
import { Skyline } from "./skyline.tsx";
import { Afterglow } from "./view.tsx";
import "./picture.css";

/** A tile's shade, face and shine: bare clay, and slate grey for the rows that cannot be removed. */
const TILES = {
  loose: ["#7c303a", "#b06c3c", "#dc9660"],
  fixed: ["#335", "#557", "#88a"],
};

/** Curved roof tiles, two to a cell. */
function drawCrushRow({ context, cell, top, columns, isFixed }: CrushRow): void {
  context.fillStyle = "#201";
  context.fillRect(0, top, columns * cell, cell);
  TILES[isFixed ? "fixed" : "loose"].forEach((colour, layer) => {
    const [near, far] = [(0.23 - 0.09 * layer) * cell, (0.17 - 0.07 * layer) * cell];
    context.fillStyle = colour;
    context.beginPath();
    for (let tile = 0; tile < 2 * columns; tile++) {
      const middle = (tile / 2 + 0.25 + 0.05 * layer) * cell;
      context.moveTo(middle + far, top);
      context.lineTo(middle - far, top);
      context.arc(middle, top + 0.72 * cell, near, Math.PI, 0, true);
    }
    context.fill();
  });
}

export const picture: Picture = {
  Surroundings: Skyline,
  Frame: Arch,
  SlimFrame: SlimArch,
  View: Afterglow,
  Answer,
  drawCrushRow,
};
