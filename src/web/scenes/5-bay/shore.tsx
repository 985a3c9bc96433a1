// The bay is drawn on 1280 by 720. The lighthouse keeps to the window's left, and the town to its right.

import { listOf } from "../../../engine/lists.ts";
import { scatter } from "../../render/easing.ts";
import { stops } from "../drawing.tsx";
import { Beam, Boat, Cathedral, Houses, Lighthouse, NAVY, Sailboat, STAR } from "./landmarks.tsx";

const STAGE = "0 0 1280 720";
const HORIZON = 440;
const GLOW = "url(#bay-glow)";

/** Each cloud's left end, height and scale. */
const CLOUDS = [
  [-60, 300, 1.3],
  [110, 372, 0.8],
  [-30, 404, 0.6],
  [130, 60, 1.4],
  [520, 350, 1.2],
  [960, 250, 1.5],
  [1010, 335, 0.7],
] as const;

export function Shore() {
  return (
    <div class="bay">
      <svg aria-hidden="true" viewBox={STAGE}>
        <Sky />
        <Sea />
        <Castle />
      </svg>
      <svg aria-hidden="true" viewBox={STAGE} class="bay-right">
        <Town />
        <Mooring />
      </svg>
      <Beam />
      <svg aria-hidden="true" viewBox="-95 -60 190 85" class="bay-boat">
        <Boat stripe="#c85c48" />
      </svg>
    </div>
  );
}

function Sky() {
  return (
    <>
      <linearGradient id="bay-sky" x2="0" y2="1">
        {stops("#0b2440 #0e3652 #12526a #1c7c88 #58b8b0 #e0e4c8")}
      </linearGradient>
      <linearGradient id="bay-sea" x2="0" y2="1">
        {stops("#6cc4bc #1f8890 #11566c #0a3048")}
      </linearGradient>
      <radialGradient id="bay-glow">{stops("#fff0c8d0 #ffe0b050 #ffe0b018 #ffe0b000")}</radialGradient>
      <path d={`M0 0h3000V${HORIZON}H0`} fill="url(#bay-sky)" />
      <ellipse cx="40" cy={HORIZON} rx="520" ry="210" fill={GLOW} />
      {CLOUDS.map(([x, y, scale]) => (
        <g key={y} transform={`translate(${x} ${y})scale(${scale})`} opacity={y / 520}>
          <path d="M0 0q30-3 44-10 14-12 34-6 20-14 44-2 24-4 40 8 40 2 88 10-110 8-250 0" fill="#5c98a8" />
          <path
            d="M0 0q50-2 70-6 30 4 60 0 40 6 120 6-110 8-250 0M60 12q70-5 150 0-70 4-150 0"
            fill="#ffdcc0"
          />
        </g>
      ))}
    </>
  );
}

/** Silver ripples, which grow as they come nearer. */
function Sea() {
  return (
    <>
      <path d={`M0 ${HORIZON}h3000V720H0`} fill="url(#bay-sea)" />
      <ellipse cx="60" cy="470" rx="260" ry="120" fill={GLOW} opacity=".5" />
      <g id="bay-ripples">
        {["#04203450", "#7cdcd460", "#f0f8e8a0"].map((fill, layer) => (
          <path
            key={fill}
            fill={fill}
            d={listOf(260, (ripple) => {
              const near = scatter(ripple + layer / 3) ** (1.2 + layer);
              const length = (10 + 70 * near) * (0.5 + scatter(ripple + 7));
              const x = 1800 * scatter(ripple * 3 + layer + 0.1) ** (1 + layer / 2) - 30;
              return `M${x} ${HORIZON + 3 + 280 * near}q${length / 2} ${-1 - 5 * near} ${length} 0q${-length / 2} 1 ${-length} 0`;
            }).join("")}
          />
        ))}
      </g>
      {/* Only an upright window sees this far down. */}
      <use href="#bay-ripples" transform="matrix(4 0 0 9 0 -3250)" opacity=".4" />
    </>
  );
}

/** The lighthouse, its causeway, and the boats off it. */
function Castle() {
  return (
    <>
      <path d={`M190 462h676v20${"h-10q-11-22-22 0".repeat(21)}h-4`} fill="#27495a" />
      <path d="M190 462h676" stroke="#c8c8a8" stroke-width="2" />
      <use href="#bay-lighthouse" transform="matrix(1 0 0 -.6 0 778)" opacity=".22" />
      <g id="bay-lighthouse" transform="translate(100 480)">
        <Lighthouse />
      </g>
      <circle cx="100" cy="204" r="64" fill={GLOW} />
      <g transform="translate(340 560)scale(.9)">
        <Sailboat />
      </g>
      <g transform="translate(300 680)scale(-.8 .8)">
        <Boat stripe="#1f8890" />
      </g>
      <path
        d="M30 118q8-8 14 2 8-8 16-4-10 0-16 8-6-8-14-6M140 280q6-6 10 1 6-6 12-3-8 0-12 6-4-6-10-4"
        fill="#e4ece0"
      />
    </>
  );
}

/** The cathedral over the sea wall, under the new moon and the first star. */
function Town() {
  return (
    <>
      <path
        d="M1216 128a22 22 0 1 1-28 26 20 20 0 0 0 28-26"
        transform="matrix(-1 0 0 1 2440 0)"
        fill="#f0f8e8"
      />
      <circle cx="1140" cy="90" r="40" fill={GLOW} opacity=".6" />
      <path d={STAR} transform="translate(1140 90)scale(2)" fill="#fff" />
      <use href="#bay-town" transform="matrix(1 0 0 -.7 0 816)" opacity=".25" />
      <g id="bay-town" transform="translate(1186 456)">
        <Cathedral />
        <Houses />
        <path d="M-340 0H99v24L-350 8" fill="#3d6470" />
        <path d="M-340 0H99" stroke="#c8c8a8" stroke-width="2" />
        <path d="M-350 8L99 24" stroke={NAVY} stroke-width="9" stroke-dasharray="14 2 8 1" />
      </g>
      {listOf(36, (glint) => (
        <ellipse
          key={glint}
          cx={1106 + 50 * (glint % 4) + 12 * scatter(glint)}
          cy={488 + 2.2 * glint}
          rx={3 + 9 * scatter(glint + 1)}
          ry=".9"
          fill="#ffd888"
          opacity={1 - glint / 40}
        />
      ))}
    </>
  );
}

/** The near corner of the quay, with a gull on a bollard. */
function Mooring() {
  return (
    <g transform="translate(1200 676)">
      <path d="M-110 0H90v44h-216z" fill="#102c3c" />
      <path d="M-104-10H90V4h-204z" fill="#4f7480" />
      <path d="M-114 4H90M-50-10l-6 14v40M30-10V44" stroke={NAVY} stroke-width="2" fill="none" />
      <path d="M-22-2q8-24 4-44-14-4-10-14 28-12 56 0 4 10-10 14-4 20 4 44z" fill={NAVY} />
      <path d="M-22-2q8-24 4-44-14-4-10-14 14-6 28-6" fill="none" stroke="#9ce0d8" stroke-width="1.5" />
      <path
        d="M18-30q-18 6-36 0m36 7q-18 6-36 0Q-90 30-200 46"
        fill="none"
        stroke="#c8a878"
        stroke-width="5"
        stroke-dasharray="5 1"
      />
      <path d="M-3-66v-14m7 0v14M-18-111l-10 3h10" stroke="#f4c458" stroke-width="2" fill="#f4c458" />
      <path d="M-19-110c2-12 16-10 16 2q2 8 16 12l22 14-24 1C-14-72-22-90-19-110" fill="#f0f8e8" />
      <path d="M-8-98q20-4 46 18-40 4-46-18M-14-113h2v2h-2" fill="#4f7f94" />
    </g>
  );
}
