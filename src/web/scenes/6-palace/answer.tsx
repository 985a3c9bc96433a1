import { listOf } from "../../../engine/lists.ts";
import { ring } from "../../render/cuts.ts";
import { scatter } from "../../render/easing.ts";
import type { SceneMoment } from "../picture.ts";
import lantern from "./lantern.svg";
import "./answer.css";

/** Across the well, in the order in which they light: each lamp's middle and size. */
const LAMPS = [
  [-3.5, 6.4],
  [3.5, 6.4],
  [0, 10],
] as const;
const FALLING_STARS = { 5: 0, 8: 9, 11: 12, emptied: 0 };

/** The ratio of an eight-pointed star's inner corners to its points. */
const STAR_WAIST = 0.765;

/** Places a square by its middle, in tenths of the well from the middle of the rim. `turn` delays it. */
function place(x: number, y: number, size: number, turn = 0) {
  return { "--x": x, "--y": y, "--size": size, "--turn": turn };
}

/** Lamps light, then stars fall, then a star of tilework opens. The moon rises over an emptied well. */
export function Answer({ moment }: { readonly moment: SceneMoment }) {
  return (
    <div class="palace-answer">
      {(moment === 5 || moment === 8) &&
        LAMPS.map(([x, size], turn) => (
          <img
            key={x}
            class={moment === 5 ? "palace-lamp" : ""}
            src={lantern}
            alt=""
            style={place(x, size / 2, size, turn)}
          />
        ))}
      {moment === 11 && <TileStar />}
      {moment === "emptied" && <Moon />}
      {listOf(FALLING_STARS[moment], (star) => (
        <i
          key={star}
          class="palace-falling-star"
          style={place(
            ((star * 3.7) % 7) - 3.5,
            2 + 9 * scatter(star + 2),
            3.5 + 3 * scatter(star + 1),
            star,
          )}
        />
      ))}
    </div>
  );
}

/** Stars within stars, each turned to touch the corners of the last, in the dado's colours. */
function TileStar() {
  const glazes = ["#1b2470", "#14525e", "#5c2b33", "#151c52", "#14525e", "#b88c38"];
  return (
    <svg class="palace-tile-rose" style={place(0, 5, 14)} viewBox="-140 -140 280 280" aria-hidden="true">
      <g stroke="#e9c878" stroke-width="1.2">
        <polygon points={ring(32, [138, 70, 112, 70]).join(" ")} fill="#e9c87830" stroke-opacity=".5" />
        {glazes.map((glaze, depth) => {
          const radius = 96 * STAR_WAIST ** depth;
          return (
            <g key={depth}>
              <polygon points={ring(16, [radius, radius * STAR_WAIST], 0, depth).join(" ")} fill={glaze} />
              {ring(8, [0.86 * radius], 0, depth / 2).map(([x, y], point) => (
                <circle key={point} cx={x} cy={y} r={radius / 32} fill="#fff6dd" stroke="none" />
              ))}
            </g>
          );
        })}
      </g>
    </svg>
  );
}

/** A crescent, with the rest of its disc in earthshine. */
function Moon() {
  return (
    <svg class="palace-moon" style={place(0, 4.5, 13)} viewBox="-100 -100 200 200" aria-hidden="true">
      <circle r="46" fill="#1b2060" fill-opacity=".6" />
      <path d="M14-43.8A46 46 0 1 1-40 22.700A43 43 0 0 0 14-43.8" fill="#fff3cf" />
    </svg>
  );
}
