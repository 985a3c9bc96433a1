// What the patio's surroundings, frame and answer have in common.

import { listOf } from "../../../engine/lists.ts";
import { clump, Foliage, type Spread } from "../foliage.tsx";
import { Gradient } from "../round-arch.tsx";

export const COBALT = "#1f4fb8";
export const CLAY = "#c4623a";
export const OCHRE = "#e0a63c";
export const SHADOW = "#3d4b9c40";
export const GREENS = ["#1b4a35", "#33773f", "#79ac4c"];
export const FLOWERS = ["#dc1f2e", "#f0628f", "#dc1f2e", "#f2452c"];

/** A stem with two bowls. It stands on the origin, and is 170 high. */
export const FOUNTAIN =
  "M-22 0q14-8 12-24q-14-18 2-36q-52-4-64-30H72q-12 26-64 30q16 18 2 36q-2 16 12 24zM-8-90q-8-16 4-38q-26-2-32-18h72q-6 16-32 18q12 22 4 38zM-4-146q-8-12 4-24q12 12 4 24z";

/** Seven heads of flowers over a pot. */
const HEADS: Spread = (u, v, light) => {
  const head = Math.floor(7 * v);
  return clump(7.5 * head - 23, -14 - ((head * 13) % 21), 6.5, 5.5)(u, (7 * v) % 1, light);
};

/** The gradients, the tile and the pot. They are in the surroundings, which are on every screen. */
export function Definitions() {
  return (
    <defs>
      <Gradient id="patio-round" colours="#fff1 #fff6 #fff0 #11144430 #11144470" across />
      <pattern id="patio-tiles" width="28" height="28" patternUnits="userSpaceOnUse">
        <path d="M0 0h28v28H0z" fill="#f3f0e6" stroke="#aab" />
        <path
          d="M0 0h9L0 9zm28 0v9l-9-9zm0 28h-9l9-9zM0 28v-9l9 9zM14 3q2 9 11 11q-9 2-11 11q-2-9-11-11q9-2 11-11"
          fill={COBALT}
        />
        <circle cx="14" cy="14" r="3" fill={OCHRE} />
      </pattern>
      <g id="patio-pot">
        <path d="M-17 0h34v6h-2l-5 22q-10 3-20 0l-5-22h-2z" />
        <path d="M-17 0h34v6h-2l-5 22q-10 3-20 0l-5-22h-2z" fill="url(#patio-round)" />
        <path d="M-15 7q15 4 30 0" fill="none" stroke="#1149" stroke-width="1.5" />
        <Foliage colours={GREENS} count={14} size={6} width={0.9} spread={clump(-15, 12, 7, 19)} />
        <Foliage colours={GREENS} count={44} size={8} width={0.9} spread={clump(0, -9, 25, 14)} />
        <Foliage
          colours={["#8c1230", "currentColor", "#ffc9b880"]}
          count={110}
          size={3.6}
          width={1}
          spread={(u, v, light) => HEADS(u, v, 2.2 * light ** 2)}
        />
      </g>
    </defs>
  );
}

interface PotProps {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** Chooses the flowers' colour and the pot's tilt. */
  readonly index: number;
  readonly clay?: string;
}

/** Geraniums in a pot that is 34 wide before it is scaled. */
export function Pot({ x, y, scale, index, clay = COBALT }: PotProps) {
  const transform = `translate(${x} ${y})scale(${scale})rotate(${4 * Math.sin(5 * index)})`;
  return <use href="#patio-pot" transform={transform} fill={clay} style={{ color: FLOWERS[index % 4] }} />;
}

/** Streams that leave the origin, rise by about `rise` and land `fall` below it, up to `reach` to each side. */
export function Streams({ count, reach, rise, fall }: Record<"count" | "reach" | "rise" | "fall", number>) {
  const d = listOf(count, (index) => {
    const side = (2 * index) / (count - 1) - 1;
    const top = rise * (0.45 * side ** 2 - 1.35);
    return `M0 0C${0.2 * reach * side} ${top} ${0.8 * reach * side} ${top} ${reach * side} ${fall}`;
  }).join("");
  return (
    <g fill="none" stroke-linecap="round">
      <path d={d} stroke="#6cc0ff55" stroke-width="4" />
      <path d={d} stroke="#e6f7ff" stroke-width="1.5" stroke-dasharray="22 5 9 7 0 6 0 9" />
    </g>
  );
}

export function Swallow({ index }: { readonly index: number }) {
  return (
    <svg class="patio-swallow" aria-hidden="true" viewBox="0 0 44 40" style={{ "--index": index }}>
      <path d="M44 18q-5-5-11-2Q30 4 10 0q12 8 13 17l-8 2-15-3 11 5-10 7 15-6 8 1q-1 10-9 17q17-5 19-18q6 0 10-4" />
      <path d="M18 21q10-3 18-2q-6 5-18 2" fill="#fff" />
      <path d="M36 19l6-1q-3 4-7 3" fill="#c43" />
    </svg>
  );
}
