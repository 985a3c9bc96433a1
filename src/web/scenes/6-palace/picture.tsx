import type { CrushRow } from "../../render/draw-crush.ts";
import type { Picture } from "../picture.ts";
import { Answer } from "./answer.tsx";
import { Arch, SlimArch } from "./arch.tsx";
import { Night } from "./night.tsx";
import { Wall } from "./wall.tsx";
import "./picture.css";

/** Terracotta, and grey stone for the rows that cannot be removed. */
const BRICKS = {
  loose: { face: "#a8503a", light: "#d98560" },
  fixed: { face: "#4d5170", light: "#7d82a6" },
};
const MORTAR = "#24131c";

function drawCrushRow({ context, cell, top, columns, index, isFixed }: CrushRow): void {
  const joint = Math.max(Math.round(cell / 16), 1);
  const { face, light } = isFixed ? BRICKS.fixed : BRICKS.loose;
  context.fillStyle = MORTAR;
  context.fillRect(0, top, columns * cell, cell);
  for (let column = -(index % 2); column < columns; column += 2) {
    context.fillStyle = face;
    context.fillRect(column * cell + joint, top + joint, 2 * (cell - joint), cell - 2 * joint);
    context.fillStyle = light;
    context.fillRect(column * cell + joint, top + joint, 2 * (cell - joint), 2 * joint);
  }
}

export const picture: Picture = {
  Surroundings: Wall,
  Frame: Arch,
  SlimFrame: SlimArch,
  View: Night,
  Answer,
  drawCrushRow,
};
