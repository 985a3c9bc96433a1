import { listOf } from "../../../engine/lists.ts";
import { scatter } from "../../render/easing.ts";
import type { ViewBounds } from "../picture.ts";

const STARS_A_CELL = 5;

/** The palace on its hill, from the left: each tower's or wall's middle, width and height, in tenths of the view. */
const TOWERS = [
  [-4.3, 1.1, 2.7],
  [-3, 1.8, 1.9],
  [-1.5, 1.6, 3.5],
  [0.2, 2, 2.2],
  [2.9, 1.7, 2],
  [4.1, 1, 2.9],
] as const;
const CYPRESSES = [-4.9, -3.3, -2.85, -0.3, 2.3, 2.7, 4.8];

/** The view behind the well, in cells from the middle of the rim. It is dim, so that it never passes for a jewel. */
export function Night({ half, top, floor }: ViewBounds) {
  return (
    <g class="palace-night">
      <linearGradient id="palace-sky" x2="0" y2="1">
        <stop offset="0" class="palace-zenith" />
        <stop offset="0.36" class="palace-midnight" />
        <stop offset="0.84" class="palace-horizon" />
      </linearGradient>
      <rect x={-half} y={top} width={2 * half} height={floor - top} fill="url(#palace-sky)" />
      {listOf(Math.round(2 * half * STARS_A_CELL), (star) => {
        const depth = scatter(star + 0.5) ** 1.4;
        return (
          <circle
            key={star}
            class="palace-star"
            cx={half * (2 * scatter(star + 1) - 1)}
            cy={top + 0.62 * (floor - top) * depth}
            r={0.018 + 0.028 * scatter(star + 0.25) ** 2}
            opacity={0.75 - 0.6 * depth}
          />
        );
      })}
      <g transform={`translate(0 ${floor}) scale(${Math.min(half / 5, floor / 8)})`}>
        <Palace />
      </g>
    </g>
  );
}

function Palace() {
  return (
    <>
      <path
        class="palace-mountains"
        d="M-40 0v-3l34.5 -.4l1.6-1.2l1.5 .7l2.3-1.5l1.7 1l1-.4l2.2 1.3l1.3-.6L40-3v3z"
      />
      <g class="palace-towers">
        {TOWERS.map(([middle, width, height]) => (
          <path key={middle} d={battlements(middle, width, height)} />
        ))}
        <path d="M1.2 0v-3.2h.1v-.45l.3-.7l.3.7v.45h.1V0z" />
      </g>
      <g class="palace-grove">
        <path d="M-40 0v-.8h34q3-.6 6-.3t6 .1h34V0z" />
        {CYPRESSES.map((x) => (
          <path
            key={x}
            d={`M${x - 0.2} -.6q-.1 -.7 .2 ${-1.2 - 0.6 * scatter(x)}q.3 .8 .2 ${1.2 + 0.6 * scatter(x)}z`}
          />
        ))}
      </g>
    </>
  );
}

function battlements(middle: number, width: number, height: number): string {
  const merlons = Math.round(width / 0.3);
  const tooth = width / (2 * merlons - 1);
  const top = Array(merlons).fill(`h${tooth}`).join(`v.14h${tooth}v-.14`);
  return `M${middle - width / 2} 0v${-height}${top}V0z`;
}
