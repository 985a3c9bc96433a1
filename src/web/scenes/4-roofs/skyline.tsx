import type { ComponentChildren } from "preact";
import { listOf } from "../../../engine/lists.ts";
import { scatter } from "../../render/easing.ts";
import { Giralda } from "./giralda.tsx";
import { arcade, block, repeat } from "./shapes.ts";
import { Bell, Bird } from "./sprites.tsx";
import { Dome, Houses, OrangeTree, Palm } from "./town.tsx";

const ANCHORS = { Min: 0, Mid: -1300, Max: -2600 };

/** As tall as the window, which is 720. Its x = 0 is the window's left edge, middle or right edge. */
function Layer({
  at,
  children,
}: {
  readonly at: keyof typeof ANCHORS;
  readonly children: ComponentChildren;
}) {
  return (
    <svg
      class="roofs-layer"
      viewBox={`${ANCHORS[at]} 0 2600 720`}
      preserveAspectRatio={`x${at}YMax slice`}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** Seville from a roof, from far to near. The sun is setting on the right. */
export function Skyline() {
  return (
    <div class="roofs-skyline">
      <Layer at="Mid">
        <Paints />
        <Clouds />
        <Houses y={498} scale={0.3} colours={["#d88", "#ffd084", "#c77", "#b67"]} />
        <Houses y={536} scale={0.5} colours={["#b67", "#f4b478", "#96504e", "#84486a"]} />
      </Layer>
      <Layer at="Min">
        <g transform="translate(104)">
          <Giralda />
          <path fill="url(#roofs-dusk)" d={block(0, 290, 114, 430)} />
        </g>
        <Dome x={330} y={506} scale={1} />
        <Palm x={222} y={470} scale={0.9} />
      </Layer>
      <div class="roofs-church">
        <Layer at="Max">
          <circle cx="-152" cy="404" r="330" fill="url(#roofs-sun)" />
          <BellGable />
          <Palm x={-176} y={486} scale={0.8} />
        </Layer>
        <div class="roofs-origin">
          <Bell x={-84} y={302} size={50} />
          <Bell x={-112} y={392} size={60} turn={1} />
          <Bell x={-56} y={392} size={60} turn={2} />
          <Bird x={-150} y={120} size={28} />
          <Bird x={-104} y={84} size={19} turn={9} />
        </div>
      </div>
      <Layer at="Mid">
        <Houses y={596} scale={0.85} colours={["#94587e", "#f4b478", "#8c4040", "#4c2444"]} />
        <Houses y={668} scale={1.3} colours={["#68406c", "#e08c50", "#7c303a", "#341c40"]} />
        <NearRoof />
      </Layer>
      <Layer at="Min">
        <OrangeTree x={138} y={730} scale={0.8} />
        <OrangeTree x={14} y={690} scale={1.05} />
      </Layer>
      <Layer at="Max">
        <OrangeTree x={-46} y={690} scale={1.05} />
      </Layer>
    </div>
  );
}

function Paints() {
  return (
    <defs>
      <radialGradient id="roofs-sun">
        <stop offset=".13" stop-color="#fffbe0" />
        <stop offset=".14" stop-color="#ffe49ad0" />
        <stop offset=".4" stop-color="#ffc47060" />
        <stop offset="1" stop-color="#f6947000" />
      </radialGradient>
      <linearGradient id="roofs-cloud" x2="0" y2="1">
        <stop stop-color="#8a4a8c70" />
        <stop offset=".55" stop-color="#dc6c88" />
        <stop offset=".9" stop-color="#ffd084" />
      </linearGradient>
      <linearGradient id="roofs-dusk" x2="0" y2="1">
        <stop stop-color="#4c244400" />
        <stop offset=".8" stop-color="#4c2444b0" />
      </linearGradient>
      <pattern
        id="roofs-tiles"
        width="4"
        height="5"
        patternUnits="userSpaceOnUse"
        patternTransform="skewX(-20)"
      >
        <path fill="#201" d="M0 0h1.400v4.400H4V5H0" />
        <path fill="#f4b478" d="M3.2 0H4v4h-.6" />
      </pattern>
    </defs>
  );
}

/** Long clouds, lit from below. They thin out towards the horizon. */
function Clouds() {
  return (
    <g fill="url(#roofs-cloud)">
      {listOf(44, (cloud) => {
        const depth = scatter(cloud + 0.2);
        return (
          <path
            key={cloud}
            opacity={0.3 + depth / 2}
            transform={`translate(${60 * cloud - 1300} ${30 + 400 * depth}) skewY(${5 * depth - 5}) scale(${cloud % 2 ? 1.2 : -0.8} ${1.2 - depth})`}
            d="M-170 0q40-3 60-10q8-12 30-8q12-16 40-8q20-12 40 4q30-4 40 8l130 12L60 0l50 8Q20 14-170 0"
          />
        );
      })}
    </g>
  );
}

/** A church's bell gable against the sun, with a stork on its nest. The bells are sprites. */
function BellGable() {
  const wall =
    "M-68 900V446h6V358h-5v-7h9q-4-14 6-14q16 0 20-24v-36h-6v-6L0 248l38 22v6h-6v37q4 24 20 24q10 0 6 14h9v7h-5v88h6V900z" +
    arcade(0, 298, 32, 36) +
    arcade(0, 386, 38, 44, 2, 56);
  return (
    <g transform="translate(-84)" fill-rule="evenodd">
      <path d={wall} fill="#ffd084" transform="translate(-2.5 -1)" />
      <path d={wall} fill="#84486a" />
      <path
        fill="#c47446"
        d={`M-40 271L0 246l40 25v5h-80zM-26 271h52L0 255z${block(0, 346, 138, 7)}${block(0, 438, 142, 8)}${arcade(0, 360, 6, 78, 3, 56)}${arcade(0, 282, 5, 64, 2, 50)}${arcade(0, 328, 7, 10, 2, 110)}`}
      />
      <path
        fill="#4c2444"
        d={
          block(0, 276, 64, 4) + block(0, 353, 124, 4) + block(0, 446, 136, 6) + arcade(0, 480, 16, 34, 3, 30)
        }
      />
      <path
        fill="#4c1e40"
        stroke="#4c2444"
        stroke-width="7"
        stroke-dasharray="1 1.3"
        d="M-16 254l-6-14h44l-6 14"
      />
      <path fill="#ffe8d8" d="M10 221q-8 9-17 1q-4-5-1-13q1-4-3-4q0-5 4-4q4 2 2 9q-1 4 3 3q8 0 12 8" />
      <path fill="#4c1e40" d="M-10 202l-11 6 11-3M-1 238v-15h1v15h3v-15h1v15M2 216l16 11-12-1" />
    </g>
  );
}

/** The roof that we stand on: rows of curved tiles that run towards us. */
function NearRoof() {
  const tiles = (part: (x: number, y: number) => string) =>
    repeat(300, (tile) =>
      part(26 * (tile % 100) - 1300 - 6 * Math.floor(tile / 100), 676 + 16 * Math.floor(tile / 100)),
    );
  return (
    <>
      <path fill="#341c40" d={block(0, 678, 2600, 50)} />
      <path fill="#7c303a" d={tiles((x, y) => `M${x} ${y}q9-7 18 0l-4 16q-11-8-22 0z`)} />
      <path fill="#e08c50" d={tiles((x, y) => `M${x + 5} ${y - 3}q8-2 13 3l-4 16-3-2 3-13z`)} />
    </>
  );
}
