// What is seen through the well, and how it answers a chain.

import { listOf } from "../../../engine/lists.ts";
import type { Size } from "../../../engine/well.ts";
import { scatter } from "../../render/easing.ts";
import { stops } from "../drawing.tsx";
import type { SceneMoment, ViewBounds } from "../picture.ts";
import { Beam, Cathedral, LAMP_HEIGHT, Lighthouse, Sailboat, STAR } from "./landmarks.tsx";

/** How far down the well the horizon is, and how far left of the middle the lighthouse, in the landmarks' units. */
const HORIZON_DEPTH = 0.66;
const LIGHTHOUSE_LEFT = 125;

/** Cells to one unit of the landmarks. */
const scaleOf = (half: number, floor: number) => Math.min(half / 230, floor / 520);

function Skyline({ hasTown = true }) {
  return (
    <>
      <g transform={`translate(${-LIGHTHOUSE_LEFT})`}>
        <Lighthouse />
      </g>
      {hasTown && (
        <>
          <g transform="translate(150)scale(.85)">
            <Cathedral />
          </g>
          <g transform="translate(30 22)scale(.9)">
            <Sailboat />
          </g>
        </>
      )}
    </>
  );
}

export function View({ half, top, floor }: ViewBounds) {
  const horizon = HORIZON_DEPTH * floor;
  return (
    <g>
      <linearGradient id="bay-view" x2="0" y2="1">
        {stops("#04101e #031824 #01232a")}
      </linearGradient>
      <path d={`M${-half} ${top}H${half}V${horizon}H${-half}`} fill="url(#bay-view)" />
      <path d={`M${-half} ${horizon}H${half}V${floor}H${-half}`} fill="#02151e" />
      {listOf(50, (ripple) => (
        <ellipse
          key={ripple}
          cx={half * (2 * scatter(ripple + 1) - 1)}
          cy={horizon + (floor - horizon) * ((ripple + 4) / 55) ** 2}
          rx={0.3 + ripple / 70}
          ry={0.02 + ripple / 1500}
          fill="#01232a"
        />
      ))}
      <g transform={`translate(0 ${horizon})scale(${scaleOf(half, floor)})`}>
        <g class="bay-silhouette">
          <Skyline />
        </g>
        <path d={`M${-LIGHTHOUSE_LEFT} ${-LAMP_HEIGHT}l350-44v80`} fill="#01232a" opacity=".8" />
        <circle cx={-LIGHTHOUSE_LEFT} cy={-LAMP_HEIGHT} r="2.5" fill="#ffe9a8" />
        <path d={STAR} transform="translate(200 -370)scale(.6)" fill="#c4d8d4" />
      </g>
    </g>
  );
}

/** How many beams turn, and how many stars come out. */
const LIGHTS = { 5: [1, 0], 8: [2, 6], 11: [5, 14], emptied: [0, 14] } as const;

/** The lighthouse sweeps the well, and lights more and more of the bay. Over an emptied well the evening star rises. */
export function Answer({ width, height, moment }: Size & { readonly moment: SceneMoment }) {
  const [beams, stars] = LIGHTS[moment];
  const scale = scaleOf(width / 2, height);
  const star = (kind: string, style = {}) => (
    <svg aria-hidden="true" class={kind} viewBox="-10 -10 20 20" style={style}>
      <path d={STAR} fill="#f0f8e8" />
    </svg>
  );
  return (
    <div
      class="bay-answer"
      style={{
        left: `calc(50% - ${LIGHTHOUSE_LEFT / 100}em)`,
        bottom: `calc(${(1 - HORIZON_DEPTH) * height} * var(--cell) + ${LAMP_HEIGHT / 100}em)`,
        fontSize: `calc(${100 * scale} * var(--cell))`,
      }}
    >
      {stars > 0 && (
        <svg aria-hidden="true" class="bay-lit" viewBox="-230 -320 460 350">
          <g opacity={beams > 0 ? 0.3 : 0.8}>
            <Skyline hasTown={moment !== 8} />
          </g>
        </svg>
      )}
      {listOf(beams, (beam) => (
        <Beam key={beam} turn={beam / beams} />
      ))}
      {listOf(stars, (index) =>
        star("bay-star", {
          left: `${((index + 0.5) * 4.2) / stars - 0.9}em`,
          top: `${3 * scatter(index + 3) - 2.6}em`,
          "--phase": scatter(index + 1),
        }),
      )}
      {beams > 0 ? <b /> : star("bay-evening-star")}
    </div>
  );
}
