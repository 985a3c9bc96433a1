// The patio, 720 high, with x from the middle of the window. The sun is low on the left.

import { listOf } from "../../../engine/lists.ts";
import { scatter } from "../../render/easing.ts";
import { clump, Foliage } from "../foliage.tsx";
import { Gradient } from "../round-arch.tsx";
import { Gate, Window } from "./ironwork.tsx";
import {
  CLAY,
  COBALT,
  Definitions,
  FOUNTAIN,
  GREENS,
  OCHRE,
  Pot,
  SHADOW,
  Streams,
  Swallow,
} from "./shapes.tsx";

const BOUGAINVILLEA = ["#7c1450", "#c22473", "#f0589a", "#ff9cc0"];

export function Surroundings() {
  return (
    <div class="patio">
      <svg aria-hidden="true" viewBox="-900 0 1800 720" preserveAspectRatio="xMidYMid slice">
        <Definitions />
        <Town />
        <Walls />
        <Window />
        <Gate />
        <Floor />
        {/* The shadow of the house behind us. */}
        <Gradient id="patio-shadow" colours="#5468d02c #4658c038 #1c246888" />
        <path d="M-900 190L-60 520l420 80 300 120H-900z" fill="url(#patio-shadow)" />
        <Fountain />
        <Bougainvillea />
        {[-690, -618, -268, 410, 655, 730].map((x, index) => (
          <Pot
            key={x}
            x={x}
            y={index % 2 ? 676 : 640}
            scale={index % 2 ? 1.9 : 1.5}
            index={index}
            clay={CLAY}
          />
        ))}
      </svg>
      {listOf(3, (index) => (
        <Swallow key={index} index={index} />
      ))}
      <svg class="patio-spout" aria-hidden="true" viewBox="-110 -200 220 400">
        <Streams count={8} reach={100} rise={170} fall={170} />
      </svg>
    </div>
  );
}

/** The sky, and the mosque's bell tower beyond the low wall. */
function Town() {
  const tower =
    "M512 230V138h-4v-7h12V92h-4v-6h14V58h-3v-4h9q0-17 13-20V18h2v16q13 3 13 20h9v4h-3v28h14v6h-4v39h12v7h-4v92z";
  return (
    <>
      <Gradient id="patio-sky" colours="#62a6e6 #a9d2f0 #ffe6c4" />
      <path d="M-900 0H900v230H-900z" fill="url(#patio-sky)" />
      <path d="M400 120q40-20 90-8q60-26 130-4q70-8 120 12z" fill="#fff7" />
      <path d={tower} fill="#f0cd98" />
      <path d="M562 44l8 14v28h14v6h-4v39h12v7h-4v92h-26zM516 92h50v3h-50zm-4 46h50v4h-50z" fill="#b79a9c" />
      <path
        d="M541 82V68q6-10 12 0v14zm-14 44v-18q5-10 10 0v18zm18 0v-18q5-10 10 0v18zm-10 50v-18q6-10 12 0v18z"
        fill="#7d7396"
      />
      <Foliage
        colours={["#4c7a70", "#6f9c74", "#a5c07c"]}
        count={500}
        size={10}
        spread={clump(680, 190, 95, 65)}
      />
    </>
  );
}

/** Clay tiles seen from below, and the shadow that they throw. */
function Eave({ x, y, tiles }: Record<"x" | "y" | "tiles", number>) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d={`M0 0v44${"q14 16 20 0".repeat(tiles)}V0z`} fill={SHADOW} />
      <path d={`M0 0h${20 * tiles}v26H0z`} fill="#6e3328" />
      <path d={`M0 29h${20 * tiles}`} stroke={OCHRE} stroke-width="6" />
      {listOf(tiles, (tile) => (
        <path
          key={tile}
          d={`M${20 * tile + 4} -2q6-5 12 0l3 26q-9-12-18 0z`}
          fill={["#d9814e", CLAY, "#e8a468"][Math.floor(3 * scatter(tile))]}
        />
      ))}
      <path d={`M0 7h${20 * tiles}`} stroke="#6e332866" />
    </g>
  );
}

/** Whitewash, a tiled dado, and pots in staggered rows. */
function Walls() {
  return (
    <>
      <Gradient id="patio-lime" colours="#ffe6bc #fff8ea #f2eae4" />
      <path d="M-900 30H400v170h500v420H-900z" fill="url(#patio-lime)" />
      <path d="M400 200l46 60v272h-46z" fill={SHADOW} />
      <Eave x={400} y={196} tiles={25} />
      <Eave x={-900} y={16} tiles={66} />
      <path d="M-900 532H900v84H-900z" fill="url(#patio-tiles)" />
      <path d="M-900 528H900M-900 612H900" stroke={COBALT} stroke-width="9" />
      {listOf(110, (index) => {
        const row = index % 5;
        const [x, y] = [84 * Math.floor(index / 5) - 924 + 42 * (row % 2), 128 + 84 * row];
        const isBare =
          (Math.abs(x) < 250 && (row > 0 || Math.abs(x) > 100)) ||
          (x > 380 && (row < 2 || x < 670)) ||
          (x > -650 && x < (row < 3 ? -470 : -350));
        return (
          !isBare && (
            <g key={index} transform={`translate(${x} ${y})`}>
              <Foliage colours={[SHADOW]} count={26} size={12} width={0.8} spread={clump(22, 2, 22, 15)} />
              <path d="M-8 24l24 18 15-3 3-22z" fill={SHADOW} />
              <Pot x={0} y={0} scale={0.85} index={Math.floor(9 * scatter(index))} />
            </g>
          )
        );
      })}
    </>
  );
}

/** River pebbles between lines of brick. */
function Floor() {
  return (
    <>
      <path d="M-900 616H900v104H-900z" fill="#cdb99c" />
      {listOf(15, (row) => (
        <path
          key={row}
          d={`M${-900 - 7 * row} ${619 + row * (4 + row / 4.5)}H900`}
          stroke={row % 5 === 3 ? "#6b6a7c" : "#f8ecd6"}
          stroke-width={3 + row / 2.6}
          stroke-linecap="round"
          stroke-dasharray={`${2 + row / 3} ${5 + row / 2} 1 ${5 + row / 2}`}
        />
      ))}
      <path
        d={listOf(13, (line) => `M${130 * line - 784} 616h8L${210 * line - 1250} 720h-20z`).join("")}
        fill={CLAY}
      />
    </>
  );
}

/** Marble bowls in a basin of eight tiled sides, with a snail on its rim. */
function Fountain() {
  const [rim, wall] = [
    "M-140 0l40-20 100-8 100 8 40 20-76 22H-64z",
    "M-140 0l76 22H64l76-22v42L64 68H-64l-76-26z",
  ];
  return (
    <g transform="translate(-450 630)">
      <path d="M-84-16v-110a84 84 0 0 1 168 0v110z" fill="#173a94" stroke={OCHRE} stroke-width="9" />
      <path
        d={listOf(9, (rib) => `M0-120l${74 * Math.cos(0.39 * rib)} ${-78 * Math.sin(0.39 * rib)}`).join("")}
        stroke="#2a58c0"
        stroke-width="7"
      />
      <path d="M-140 44l76 32H110l120-20-90-36z" fill={SHADOW} />
      <path d={wall} fill="url(#patio-tiles)" stroke={COBALT} stroke-width="4" />
      <path d="M64 22l76-22v42L64 68z" fill="#22307866" />
      <path d={rim} fill="#2c8cbc" stroke="#fff3dc" stroke-width="10" stroke-linejoin="round" />
      <Foliage
        colours={["#1f68a0", "#8fdcf0"]}
        count={40}
        size={9}
        width={0.2}
        spread={clump(0, 0, 100, 12)}
      />
      <path d={FOUNTAIN} fill="#e2c79c" stroke="#8c7a78" />
      <path d={FOUNTAIN} fill="url(#patio-round)" />
      <path d="M-72-90H72M-36-146h72" stroke="#fff8e8" stroke-width="5" stroke-linecap="round" />
      <path
        d="M-36-144q-10 14-10 52m82-52q10 14 10 52M-72-88q-14 24-14 86M72-88q14 24 14 86M-40-88q-8 30-8 96M40-88q8 30 8 96"
        fill="none"
        stroke="#a5dcff"
        stroke-width="2.5"
        stroke-dasharray="30 3 9 4 3 5"
      />
      <path d="M14 18h26l5-15-5 5-2-6-2 10z" fill="#8c7a58" />
      <path
        d="M25 10a2 2 0 1 1 3 2a5 5 0 1 1 5-4a8 8 0 1 1-1-4"
        fill={OCHRE}
        stroke="#6e3328"
        stroke-width="1.4"
      />
    </g>
  );
}

/** It hangs from the eave, and most thickly in the corner. */
function Bougainvillea() {
  return (
    <>
      {[
        [-730, 90, 110, 130],
        [-580, 50, 130, 75],
        [-630, 170, 34, 95],
        [-400, 26, 110, 34],
        [-210, 4, 110, 26],
        [410, 30, 50, 44],
      ].map(([x = 0, y = 0, rx = 0, ry = 0]) => (
        <g key={x}>
          <Foliage
            colours={[SHADOW]}
            count={(rx * ry) / 30}
            size={14}
            spread={clump(x + 24, y + 40, rx, 0.8 * ry)}
          />
          <Foliage colours={GREENS} count={(rx * ry) / 18} size={14} spread={clump(x, y, rx, ry)} />
          <Foliage
            colours={BOUGAINVILLEA}
            count={(rx * ry) / 30}
            size={8}
            width={0.8}
            spread={clump(x, y, rx, ry)}
          />
        </g>
      ))}
    </>
  );
}
