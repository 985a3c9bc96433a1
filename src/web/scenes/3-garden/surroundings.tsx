// The garden, 720 high, with x from the middle of the window. The sun is on the right.

import { listOf } from "../../../engine/lists.ts";
import { scatter } from "../../render/easing.ts";
import { clump, Foliage } from "../foliage.tsx";
import { Gradient } from "../round-arch.tsx";
import {
  ARCADE,
  Bough,
  CYPRESS,
  Definitions,
  Fruit,
  Jets,
  LEAVES,
  PAVILION,
  POOL,
  SPIRE,
} from "./shapes.tsx";

export function Surroundings() {
  return (
    <div class="garden">
      <svg aria-hidden="true" viewBox="-900 0 1800 720" preserveAspectRatio="xMidYMid slice">
        <Definitions />
        <Distance />
        <Hedge />
        <Pool />
        <Tree />
        {/* Shafts of sun. */}
        <Gradient id="garden-shaft" colours="#ffe9a000 #ffe9a038 #ffe9a000" />
        <path
          d="M760 0h70L250 720H90zM560 0h40L-80 720h-90zM-160 0h80l-640 720h-150z"
          fill="url(#garden-shaft)"
        />
        <Gradient id="garden-foot" colours="#06201800 #06201890" />
        <path d="M-900 560H900v160H-900z" fill="url(#garden-foot)" />
        <Bough x={-830} y={90} scale={1.3} side={1} />
        <Bough x={-680} y={20} scale={1.35} side={1} />
        <Bough x={-210} y={2} scale={0.9} side={1} />
        <Bough x={220} y={0} scale={0.9} side={-1} />
      </svg>
      <i class="garden-leaf" />
      <i class="garden-leaf" />
    </div>
  );
}

/** The sky, the snow of the sierra, and a red fortress among the woods. */
function Distance() {
  const merlons = (count: number) => "h6v5h5v-5".repeat(count);
  return (
    <>
      <Gradient id="garden-sky" colours="#4c9cb4 #c4dab4 #fbe3a0 #f8cc80" />
      <path d="M-900 0H900v420H-900z" fill="url(#garden-sky)" />
      <Gradient id="garden-sierra" colours="#fff8ec #8ca4b4 #88a898 #b8c088 #c8c890" />
      <path
        d="M-900 230l150-50 70 20 90-52 40 22 36-12 110 60 160-30L0 150l300 70 130-30 90 36 120-20 260 50v160H-900z"
        fill="url(#garden-sierra)"
      />
      <path d="M-590 148l-14 40 12 16-40 40-48-44zm76 10l-8 30 8 18-36-36z" fill="#6884a840" />
      <path
        d={`M400 380v-70h36v-44${merlons(4)}h6v50${merlons(5)}v-22${merlons(3)}v24h90v-40h40v102z`}
        fill="#d0865c"
      />
      <path d="M436 266h16v114h-16zm110 28h10v86h-10zm-84-8h5v12h-5zm12 0h5v12h-5z" fill="#9a6058" />
      <Foliage
        colours={["#48785c", "#6c965c", "#a4b468"]}
        count={700}
        size={24}
        width={0.8}
        spread={(u, v, light) => [1800 * u - 900, 345 + 14 * Math.sin(70 * u) + 80 * v * (1 - light)]}
      />
    </>
  );
}

/** Cypresses behind a clipped hedge, and their shadows on the gravel. */
function Hedge() {
  const spires = [-790, -720, -632, -440, -385, -290, -130, 110, 270, 365, 700, 780];
  return (
    <>
      <defs>
        <g id="garden-cypress">
          <path d={SPIRE} fill="#123a26" />
          <Foliage
            colours={CYPRESS}
            count={300}
            size={11}
            width={0.4}
            spread={(u, v, light) => [
              (2 * u * (1 - light) - 1 + 2 * light) * 27 * Math.sin(2.3 * v),
              295 * v - 295,
            ]}
          />
        </g>
      </defs>
      {spires.map((x) => (
        <use
          key={x}
          href="#garden-cypress"
          transform={`translate(${x} 430)scale(${0.85 + 0.4 * scatter(x)})`}
        />
      ))}
      <Gradient id="garden-ground" colours="#e6c07c #c8925a #80583c" />
      <path d="M-900 430H900v290H-900z" fill="url(#garden-ground)" />
      <Foliage
        colours={["#5c3c2830", "#ffe9b050"]}
        count={600}
        size={4}
        spread={(u, v) => [1800 * u - 900, 470 + 250 * v]}
      />
      <path
        d={spires.map((x) => `M${x + 200} 470q-60 90-280 170q120-120 220-170z`).join("")}
        fill="#12302c50"
      />
      <path d="M-900 390H900v84H-900z" fill="#123a26" />
      <Foliage
        colours={CYPRESS}
        count={1500}
        size={11}
        spread={(u, v, light) => [1800 * u - 900, 388 + 88 * v * (1 - 1.15 * light)]}
      />
    </>
  );
}

/** A long pool between myrtle hedges, with a pavilion at its far end. */
function Pool() {
  return (
    <g transform="translate(-535 430)">
      <path d="M-70 0H70l290 300h-720z" fill="#c89060" />
      <path d={PAVILION} fill="#fbe6bc" />
      <path d="M-76-62l12-14H64l12 14zm40-48l36-20 36 20z" fill="#a8502f" />
      <path d="M-70-62H70v6H-70zm40-48h60v5h-60z" fill="#84604c66" />
      <path d={ARCADE} fill="#4c2c2c" stroke="#d8a868" stroke-width="2" />
      <path d="M-70-68H70M-24-114h48" stroke="#6c3020" stroke-width="9" stroke-dasharray="1 4" />
      <Foliage colours={[...LEAVES, "#d83850"]} count={90} size={6} spread={clump(-66, -36, 16, 40, 1)} />
      <Gradient id="garden-water" colours="#b4d8b8 #2c8478 #0c3c40" />
      <path d={POOL} fill="url(#garden-water)" stroke="#f0d4a0" stroke-width="7" />
      <path d={PAVILION} transform="scale(.42 -.9)" fill="#fbe6bc30" />
      <path
        d={listOf(
          22,
          (row) =>
            `M${(scatter(row + 1) - 0.8) * (24 + 5 * row)} ${8 + row * (3 + row / 2.2)}h${16 + 2 * row}`,
        ).join("")}
        stroke="#fbe6bc55"
        stroke-width="2"
      />
      {[-1, 1].map((side) => (
        <g key={side}>
          <path
            d={`M${42 * side} -8h${30 * side}L${350 * side} 250v60H${225 * side}L${42 * side} 8z`}
            fill="#123a26"
          />
          <Foliage
            colours={LEAVES}
            count={600}
            size={10}
            spread={(u, v, light) => [
              side * (42 + 190 * u + v * (30 + 100 * u)),
              300 * u - 4 - (10 + 50 * u) * (v + light) * 0.7,
            ]}
          />
          <Foliage
            colours={["#a01838", "#f06c70"]}
            count={44}
            size={7}
            width={1}
            spread={(u, v) => [side * (60 + 190 * u + 70 * u * v), 260 * u - 10]}
          />
        </g>
      ))}
      <Jets colour="#f4ffffd0" />
    </g>
  );
}

/** An old pomegranate tree, its fallen fruit, and a basket of them. */
function Tree() {
  const crowns = [
    [740, 150],
    [470, 30],
    [620, 60],
    [530, 170],
    [640, 240],
    [350, -10],
  ] as const;
  return (
    <>
      <Foliage colours={["#12302c44"]} count={260} size={30} width={0.35} spread={clump(440, 660, 240, 40)} />
      <Gradient id="garden-bark" colours="#1c1414 #2c1c18 #4c3020 #a8703c #583420" across />
      <path
        d="M520 672q50-14 44-84t10-150q6-70-70-220l12-4q60 90 80 150q20-70 6-200h16q22 110 4 210q40-50 90-170l12 8q-50 140-104 226q-24 50-14 120t46 118q-40-4-56-14q-30 14-76 10"
        fill="url(#garden-bark)"
      />
      <path
        d="M570 660q20-40 8-100t14-130M600 650q-4-50-12-90t4-80q20-50 16-100M574 520q6-40 10-60"
        fill="none"
        stroke="#140c0c88"
        stroke-width="2"
      />
      <Foliage colours={LEAVES} count={90} size={18} width={0.2} spread={clump(600, 672, 70, 9, 1)} />
      {crowns.map(([x, y]) => (
        <Foliage
          key={x}
          colours={LEAVES}
          count={330 + (x % 7)}
          size={21}
          width={0.36}
          spread={clump(x, y, 115, 80, 1)}
        />
      ))}
      {listOf(20, (index) => {
        const [x, y] = clump(610, 140, 190, 170)(index / 18.3, index / 20, 0);
        return (
          <Fruit key={index} x={x} y={y} scale={0.6 + 0.35 * scatter(index)} isSplit={index % 7 === 3} />
        );
      })}
      {listOf(7, (index) => (
        <Fruit
          key={index}
          x={466 + 25 * (index % 4) + 12 * (index >> 2)}
          y={index < 4 ? 628 : 612}
          scale={0.7}
        />
      ))}
      <path d="M446 634h116l-14 52h-88z" fill="#94602c" />
      <path
        d="M448 637h112m-109 11h106m-103 11h100m-97 11h94m-91 11h88"
        stroke="#e0b060"
        stroke-width="7"
        stroke-dasharray="9 4"
      />
      <path d="M446 634h116l-14 52h-88z" fill="url(#garden-bark)" opacity=".5" />
      <path
        d="M446 635h116M456 634c0-80 96-80 96 0"
        fill="none"
        stroke="#b8803c"
        stroke-width="5"
        stroke-linecap="round"
      />
      {[-120, 90, 130, 420, 590].map((x, index) => (
        <Fruit key={x} x={x} y={674 + 4 * index} scale={0.6 + 0.1 * index} isSplit={index % 2 === 0} />
      ))}
    </>
  );
}
