import type { CrushRow } from "../../render/draw-crush.ts";
import type { Picture } from "../picture.ts";
import { Answer } from "./answer.tsx";
import { Frame, SlimFrame, View } from "./frame.tsx";
import { CLAY, COBALT } from "./shapes.tsx";
import { Surroundings } from "./surroundings.tsx";
import "./picture.css";

/** A glazed border with a cobalt wave, and iron bars for the rows that cannot be removed. */
function drawCrushRow({ context, cell, top, columns, isFixed }: CrushRow): void {
  const fill = (colour: string, y: number, height: number) => {
    context.fillStyle = colour;
    context.fillRect(0, top + y * cell, columns * cell, height * cell);
  };
  fill(isFixed ? "#171b2e" : "#dcd8cc", 0, 1);
  context.beginPath();
  for (let x = 0; x < columns * cell; x += cell / 2) {
    if (isFixed) context.rect(x + 0.18 * cell, top, 0.14 * cell, cell);
    else {
      context.moveTo(x, top + 0.75 * cell);
      context.quadraticCurveTo(x + cell / 4, top - 0.1 * cell, x + cell / 2, top + 0.75 * cell);
    }
  }
  context.fillStyle = isFixed ? "#666e8c" : COBALT;
  context.fill();
  fill(isFixed ? "#8d95b2" : CLAY, 0, 0.14);
  fill("#0a123866", 0.93, 0.07);
}

export const picture: Picture = { Surroundings, Frame, SlimFrame, View, Answer, drawCrushRow };
