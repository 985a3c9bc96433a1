import { listOf } from "../../../engine/lists.ts";
import { PIECE_LENGTH } from "../../../engine/piece.ts";
import type { Size } from "../../../engine/well.ts";
import { scatter } from "../../render/easing.ts";
import type { SceneMoment } from "../picture.ts";
import { Giralda } from "./giralda.tsx";
import { Bell, Bird, spriteStyle } from "./sprites.tsx";
import { townTransform } from "./view.tsx";

/** The beams of each peal, from the top: how far below the rim each is, and the size and number of its bells. */
const PEALS = {
  5: [[2.2, 5.5, 1]],
  8: [
    [1.9, 5, 1],
    [5.8, 4.6, 2],
  ],
  11: [
    [1.2, 3.2, 3],
    [5.2, 8, 1],
    [10.4, 3.2, 3],
  ],
} as const;
const DOVES = { 5: 0, 8: 4, 11: 8, emptied: 12 };

/** The bells swing, more of them each time, and put up the doves. An emptied well lights the Giralda. */
export function Answer({ moment, width, height }: Size & { readonly moment: SceneMoment }) {
  return (
    <div class="roofs-answer">
      {moment === "emptied" && (
        <svg
          class="roofs-layer"
          viewBox={`${-width / 2} ${-PIECE_LENGTH} ${width} ${height + PIECE_LENGTH}`}
          aria-hidden="true"
        >
          <g opacity=".7" transform={townTransform(width / 2, height)}>
            <Giralda />
          </g>
        </svg>
      )}
      <div class="roofs-origin">
        {moment === 11 && <i class="roofs-sprite roofs-rays" style={spriteStyle({ x: 0, y: 6, size: 17 })} />}
        {moment !== "emptied" &&
          PEALS[moment].map(([y, size, count], beam) => (
            <div key={y}>
              <i
                class="roofs-sprite roofs-ring"
                style={spriteStyle({ x: 0, y: y + 1, size: 4 + moment * 0.7, turn: beam })}
              />
              <i class="roofs-sprite roofs-beam" style={spriteStyle({ x: 0, y, size: 10 })} />
              {listOf(count, (bell) => (
                <Bell
                  key={bell}
                  x={(bell - (count - 1) / 2) * (9.4 / count)}
                  y={y}
                  size={size}
                  turn={beam + 2 * bell}
                />
              ))}
            </div>
          ))}
        {listOf(DOVES[moment], (dove) => (
          <Bird
            key={dove}
            x={8 * scatter(dove + 3) - 4}
            y={1 + 10 * scatter(dove + 0.4)}
            size={1.1 + scatter(dove)}
            turn={dove}
          />
        ))}
      </div>
    </div>
  );
}
