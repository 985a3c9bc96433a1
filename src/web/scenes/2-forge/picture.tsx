import type { CrushRow } from "../../render/draw-crush.ts";
import type { Picture } from "../picture.ts";
import { Answer } from "./answer.tsx";
import { Frame, SlimFrame, View } from "./frame.tsx";
import { Room } from "./room.tsx";
import "./picture.css";

/** Riveted plates, still hot along their lower edge. The rows that cannot be removed have gone cold. */
function drawCrushRow({ context, cell, top, columns, index, isFixed }: CrushRow): void {
  const fill = (colour: string, x: number, y: number, width: number, height: number) => {
    context.fillStyle = colour;
    context.fillRect(x * cell, top + y * cell, width * cell, height * cell);
  };
  fill("#140907", 0, 0, columns, 1);
  fill(isFixed ? "#424854" : "#743420", 0, 0.05, columns, 0.9);
  fill(isFixed ? "#788290" : "#a85428", 0, 0.05, columns, 0.08);
  fill(isFixed ? "#2c303a" : "#e8641c", 0, 0.83, columns, 0.12);
  for (let joint = 1.5 * (index % 2); joint <= columns; joint += 3) {
    fill("#140907", joint - 0.03, 0, 0.06, 1);
    for (const x of [-0.3, 0.18]) {
      for (const y of [0.26, 0.58]) fill(isFixed ? "#98a2b0" : "#ffa850", joint + x, y, 0.12, 0.12);
    }
  }
}

export const picture: Picture = { Surroundings: Room, Frame, SlimFrame, View, Answer, drawCrushRow };
