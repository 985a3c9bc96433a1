import type { CrushRow } from "../../render/draw-crush.ts";
import type { Picture } from "../picture.ts";
import { Frame, SlimFrame } from "./frame.tsx";
import { Shore } from "./shore.tsx";
import { Answer, View } from "./view.tsx";
import "./picture.css";

/** Planks of a wharf, lashed with rope. The rows that cannot be removed are sea wall, green with weed. */
function drawCrushRow({ context, cell, top, columns, index, isFixed }: CrushRow): void {
  const fill = (colour: string, x: number, y: number, width: number, height: number) => {
    context.fillStyle = colour;
    context.fillRect(x * cell, top + y * cell, width * cell, height * cell);
  };
  fill("#0a2233", 0, 0, columns, 1);
  fill(isFixed ? "#3d6470" : "#7c6c54", 0, 0.05, columns, 0.9);
  fill(isFixed ? "#6d98a0" : "#a89878", 0, 0.05, columns, 0.1);
  fill(isFixed ? "#1c4c48" : "#584c3c", 0, 0.72, columns, 0.23);
  for (let x = 0.5 + (index % 2); x < columns; x += 2) {
    if (isFixed) fill("#0a2233", x, 0, 0.08, 1);
    else {
      fill("#584c3c", x + 0.5, 0.4, 0.9, 0.04);
      for (const turn of [-0.18, -0.05, 0.08]) fill("#e0cca0", x + turn, 0.02, 0.1, 0.96);
    }
  }
}

export const picture: Picture = { Surroundings: Shore, Frame, SlimFrame, View, Answer, drawCrushRow };
