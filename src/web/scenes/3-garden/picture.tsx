import type { CrushRow } from "../../render/draw-crush.ts";
import type { Picture } from "../picture.ts";
import { Answer } from "./answer.tsx";
import { Frame, SlimFrame, View } from "./frame.tsx";
import { Surroundings } from "./surroundings.tsx";
import "./picture.css";

/** A woven fence of willow, and slabs of grey stone for the rows that cannot be removed. */
function drawCrushRow({ context, cell, top, columns, index, isFixed }: CrushRow): void {
  context.fillStyle = "#24180f";
  context.fillRect(0, top, columns * cell, cell);
  const [courses, length] = isFixed ? [1, 3] : [3, 2];
  const thickness = cell / courses;
  const [face, light] = isFixed ? ["#566460", "#8a9a90"] : ["#9a6a34", "#d8ac62"];
  for (const [colour, share] of [
    [face, 0.88],
    [light, 0.24],
  ] as const) {
    context.beginPath();
    for (let course = 0; course < courses; course++) {
      for (let x = -((index + course) % 2); x < columns; x += length) {
        context.roundRect(
          x * cell,
          top + course * thickness,
          (length - 0.08) * cell,
          share * thickness,
          cell / 7,
        );
      }
    }
    context.fillStyle = colour;
    context.fill();
  }
}

export const picture: Picture = { Surroundings, Frame, SlimFrame, View, Answer, drawCrushRow };
