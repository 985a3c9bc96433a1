// The forge is drawn on 1280 by 720. The hearth keeps to the window's left, and the door to its right.

import { listOf } from "../../../engine/lists.ts";
import { scatter } from "../../render/easing.ts";
import { stops } from "../drawing.tsx";
import { Door } from "./door.tsx";
import { ANVIL, Bricks, GLOW, HAMMER, HORSESHOE, SOOT, Tools } from "./parts.tsx";

const STAGE = "0 0 1280 720";
const BRICKS = "url(#forge-bricks)";
const RIM_LIGHT = "#ffa850";
const FLAME =
  "M-56 0c-22-35 8-50 2-85 16 13 18 25 24 27-8-42 27-57 24-107 30 30 20 60 32 80q14-14 12-37c30 37 12 57 20 74q8-6 10-18Q80-24 58 0z";

export function Room() {
  return (
    <div class="forge">
      <svg aria-hidden="true" viewBox={STAGE}>
        <Walls />
        <Hearth />
        <Bellows />
        <Anvil />
      </svg>
      <svg aria-hidden="true" viewBox={STAGE} class="forge-right">
        <Door />
      </svg>
      <Beam />
      <Fire />
      <i class="forge-ember" />
      <i class="forge-ember" />
    </div>
  );
}

function Walls() {
  const wall = "M0-1800h3000V630H0";
  return (
    <>
      <Bricks id="forge-bricks" />
      <radialGradient id="forge-light" gradientUnits="userSpaceOnUse" cx="130" cy="470" r="1200">
        {stops("#ffa040 #c4501c #7c2c14 #541e12 #3c1610 #34150f #2c130f")}
      </radialGradient>
      <radialGradient id="forge-glow">{stops("#ff9c38e0 #ff601860 #f040101c #f0501000")}</radialGradient>
      <linearGradient id="forge-soot" x2="0" y2="1">
        {stops("#0c0505e0 #0c050560 #0c050500")}
      </linearGradient>
      <linearGradient id="forge-steel" x2=".2" y2="1">
        {stops("#a8694a #43333a #221a20 #140e12")}
      </linearGradient>
      <path d="M0-1800h3000V720H0" fill="url(#forge-light)" />
      <path d={wall} fill={BRICKS} />
      <path d="M0 630h3000v150H0" fill="url(#forge-soot)" />
      <ellipse cx="260" cy="690" rx="330" ry="56" fill={GLOW} opacity=".6" />
      <path
        d={`M0 648h3000M0 674h3000M0 710h3000${listOf(26, (joint) => `M${70 * joint} 630l${14 * joint - 110} 90`).join("")}`}
        stroke="#10040070"
        stroke-width="2"
      />
    </>
  );
}

/** A sooty hood over a brick arch, with horseshoes nailed up for luck. */
function Hearth() {
  const mouth = "M22 505V408a80 74 0 0 1 160 0v97";
  return (
    <>
      <path d="M0-1800h160V110l42 170H0" fill="#4a1d12" />
      <path d="M0-1800h160V110l42 170H0" fill={BRICKS} />
      <path d="M0 280h200v230H0" fill="#7a2c12" />
      <path d={mouth} fill="#a82c08" stroke="#d9702e" stroke-width="40" />
      <path d={mouth} fill={BRICKS} stroke="#40120699" stroke-width="40" stroke-dasharray="3 14" />
      <path d={mouth} fill="#2c0600c8" stroke="#ffb860" stroke-width="3" />
      <path d="M0 515h208v135H0" fill="#3a160e" />
      <path d="M0 515h208v135H0" fill={BRICKS} />
      <path d="M0 268h212v32H0M0 505h218v18H0" fill="#24100b" />
      <circle cx="102" cy="465" r="200" fill={GLOW} />
      <path d="M0 300h212M0 505h218" stroke={RIM_LIGHT} stroke-width="3" />
      <path d="M14 284h196" class="forge-studs" />
      {listOf(3, (shoe) => (
        <path
          key={shoe}
          d={HORSESHOE}
          transform={`translate(${44 + 50 * shoe} ${228 - 14 * (shoe % 2)})rotate(${9 * shoe - 9})`}
          fill="#b06a3c"
          stroke={SOOT}
        />
      ))}
    </>
  );
}

/** Pleated leather between boards, on a trestle. */
function Bellows() {
  return (
    <g stroke={SOOT} stroke-width="2">
      <path d="M270 490l170-56q40 60 0 126l-170-40z" fill="#0005" stroke="none" />
      <path d="M275 520l-12 125M362 530l16 115M266 604h108M398 440V300" stroke-width="7" />
      <path d="M204 488l44-7v22l-44-7z" fill="#d9963c" />
      <path d="M246 480l128-36q34 46 0 94l-128-34z" fill="#6e2e16" />
      <path
        d="M250 485l122-22 12-6M250 490l126-8 14-6M250 496l126 10 14-4M250 500l120 26 14-4"
        stroke="#c8682c"
        fill="#30110a"
      />
      <path d="M242 474l162-44 3 10-162 44zM245 500l150 38-3 10-150-38zM246 488h156v7H246z" fill="#3c1c10" />
      <path d="M242 474l162-44" stroke={RIM_LIGHT} />
      <path d="M262 474l116-31M262 510l110 28" class="forge-studs" />
    </g>
  );
}

/** On a stump, with a hot bar on its face and the hammer leaning by it. */
function Anvil() {
  return (
    <g transform="translate(150 552)">
      <path d="M-66 150l-20 20h330l-160-30" fill="#0008" />
      <path d="M-62 90H80l8 70q-80 18-158 0z" fill="#3a1d10" />
      <path
        d="M-44 94l-4 68M-16 96l2 70M20 94v74M52 94l6 70M-66 120q76 14 150 0v9q-76 14-150 0z"
        stroke={SOOT}
        stroke-width="2"
        fill={SOOT}
      />
      <path d="M-62 90H80l8 70" fill="none" stroke="#c8682c" stroke-width="2" />
      <path d={ANVIL} fill="url(#forge-steel)" stroke={SOOT} />
      <path d="M-60 0l8-8h140l7 8zM-138 8l78-4v7z" fill="#ffbe78" />
      <path d="M95 16Q45 22 38 48q0 20 32 30" fill="none" stroke="#d9702e" stroke-width="2" />
      <path d={HAMMER} transform="translate(86 60)rotate(66)scale(.75)" fill={SOOT} stroke="#c8682c" />
      <ellipse cy="-8" rx="80" ry="44" fill={GLOW} />
      <path d="M20-10l110-14M20-8l110-2" stroke={SOOT} stroke-width="4" />
      <path d="M-30-7h56" stroke="#ff6a1c" stroke-width="10" stroke-linecap="round" />
      <path d="M-30-7h36" stroke="#fff4c0" stroke-width="5" stroke-linecap="round" />
    </g>
  );
}

/** It keeps to the top of the window, in the smoke, with tools hanging from it. */
function Beam() {
  return (
    <svg aria-hidden="true" viewBox={STAGE} class="forge-top">
      <path d="M-900 0h3000v300H-900" fill="url(#forge-soot)" />
      {[24, 586, 1136].map((x) => (
        <g key={x} transform={`translate(${x} 22)`}>
          <ellipse cx="54" cy="40" rx="170" ry="130" fill={GLOW} opacity=".4" />
          {["#ffa850", "#241a1c"].map((iron, layer) => (
            <g key={iron} transform={`translate(${layer} ${-layer})`} fill={iron} stroke={iron}>
              <Tools />
            </g>
          ))}
        </g>
      ))}
      <path d="M-900-2h3000v26H-900" fill="#30160c" stroke="#8c3c18" stroke-width="2" />
      <path d="M0 7h1280M-90 15h1400" stroke={SOOT} stroke-dasharray="130 40 60 90" />
    </svg>
  );
}

function Fire() {
  return (
    <svg aria-hidden="true" viewBox="-80 -170 160 170" class="forge-fire">
      {["#f05010", "#ff9828", "#ffd860", "#fffbe0"].map((fill, layer) => (
        <path
          key={fill}
          d={FLAME}
          fill={fill}
          transform={`scale(${(-1) ** layer * (1 - layer / 5)} ${1 - layer / 4.6})`}
        />
      ))}
      {listOf(22, (coal) => (
        <path
          key={coal}
          d={`M${6.6 * coal - 78} ${-(coal % 2) * 9 * scatter(coal)}l2-8 8-3 6 5-1 6z`}
          fill={coal % 3 ? "#40120a" : "#c8300c"}
          stroke="#ff7820"
        />
      ))}
    </svg>
  );
}
