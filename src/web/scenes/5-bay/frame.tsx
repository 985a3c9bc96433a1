import { listOf } from "../../../engine/lists.ts";
import { PIECE_LENGTH } from "../../../engine/piece.ts";
import type { Size } from "../../../engine/well.ts";
import { archBox, PLINTH_HEIGHT } from "../../render/arch-shape.ts";
import { scatter } from "../../render/easing.ts";
import { NAVY, STAR } from "./landmarks.tsx";
import { View } from "./view.tsx";

/** The inner edge of an arch: its radii, and the heights at which it springs and at which its piers end. */
type Opening = Readonly<Record<"x" | "y" | "spring" | "floor", number>>;

/** Cádiz is built of oyster stone, which is sandy and full of holes. */
const STONES = ["#b8b49c", "#9ca498", "#c8c4ac", "#88988f", "#aca88e"];

/** Weathered stone with a rope round its inner edge. */
export function Frame({ width, height }: Size) {
  const { half, top, viewBox, style } = archBox({ width, height });
  const [x, y] = [width / 2 + 0.25, top - 2.9];
  const opening = { x, y, spring: -2.1, floor: height };
  return (
    <svg class="arch" aria-hidden="true" viewBox={viewBox} style={style}>
      <clipPath id="bay-opening">
        <path d={`M${-x} ${height}V-2.1a${x} ${y} 0 0 1 ${2 * x} 0V${height}`} />
      </clipPath>
      <g clip-path="url(#bay-opening)">
        <View half={x} top={-top} floor={height} />
      </g>
      <Stones opening={opening} thickness={0.8} />
      <Rope opening={opening} thickness={0.3} />
      <Compass y={0.62 - top} size={0.58} />
      <Lifebuoy x={-x - 0.45} y={-0.4} />
      <Lifebuoy x={x + 0.45} y={-0.4} />
      <Tide half={half} y={height} />
    </svg>
  );
}

export function SlimFrame({ width, height }: Size) {
  const half = width / 2;
  const opening = { x: half + 0.03, y: PIECE_LENGTH - 0.45, spring: 0, floor: height };
  return (
    <svg
      class="slim-arch"
      aria-hidden="true"
      viewBox={`${-half} ${-PIECE_LENGTH} ${width} ${height + PIECE_LENGTH}`}
    >
      <path
        class="spandrels"
        d={`M${-half} 0V${-PIECE_LENGTH}H${half}V0A${half} ${opening.y} 0 0 0 ${-half} 0`}
        fill="#11566c"
      />
      <Stones opening={{ ...opening, x: half - 0.25, floor: 0 }} thickness={0.45} />
      <Rope opening={{ ...opening, x: half - 0.25, floor: 0 }} thickness={0.2} />
      {height > 0 && (
        <>
          <Rope opening={{ ...opening, y: 0 }} thickness={0.18} />
          {width > 7 && [0.6 - half, half - 0.6].map((x) => <Lifebuoy key={x} x={x} y={-2.35} />)}
          <Tide half={half + 0.15} y={height} />
        </>
      )}
      <Compass y={-2.72} size={0.34} />
    </svg>
  );
}

/**
 * Even steps down the right half of an opening, from its crown. Each gives the point that is so far out from the
 * edge, and so far on along it. An opening with no rise has only piers.
 */
function stepsAlong({ x, y, spring, floor }: Opening, step: number) {
  const steps: ((out: number, on?: number) => string)[] = [];
  const add = (left: number, top: number, slope: number) => {
    const [sin, cos] = [Math.sin(slope), Math.cos(slope)];
    steps.push((out, on = 0) => `${left + out * sin + on * cos} ${top - out * cos + on * sin}`);
  };
  for (let angle = 0; y > 0 && angle < 1.5; ) {
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    add(x * sin, spring - y * cos, Math.atan2(y * sin, x * cos));
    angle += step / Math.hypot(x * cos, y * sin);
  }
  const count = Math.ceil((floor - spring) / step);
  listOf(count + 1, (index) => add(x, spring + ((floor - spring) * index) / (count || 1), Math.PI / 2));
  return steps;
}

interface BandProps {
  readonly opening: Opening;
  readonly thickness: number;
}

function Stones({ opening, thickness }: BandProps) {
  const joints = stepsAlong(opening, 1.1 * thickness);
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      {[-1, 1].map((side) =>
        joints.map((from, index) => {
          const to = joints[index + 1];
          if (!to) return null;
          const chance = (salt: number) => scatter(index * side + salt / 9);
          const out = thickness * (0.78 + 0.16 * (index % 2) + 0.08 * chance(1));
          const block = `M${from(0)} ${from(out)} ${to(out)} ${to(0)}z`;
          // The tide has stained the lowest courses green.
          const stain = opening.floor > 0 ? Math.max(0.12, 0.75 - 0.13 * (joints.length - index)) : 0;
          return (
            <g key={index} transform={`scale(${side} 1)`}>
              <path d={block} fill={STONES[Math.floor(5 * chance(2))]} />
              <path d={block} fill="#0c5c60" fill-opacity={stain} stroke="#183440" stroke-width=".05" />
              <path d={`M${to(0.1, -0.08)} ${to(out - 0.08, -0.08)}`} stroke="#0a223340" stroke-width=".12" />
              <path
                d={`M${to(out - 0.06, -0.1)} ${from(out - 0.06, 0.07)} ${from(0.1, 0.07)}`}
                fill="none"
                stroke="#f0f8e880"
                stroke-width=".05"
              />
              <path
                d={listOf(
                  7,
                  (hole) =>
                    `M${from(out * (0.2 + 0.65 * chance(hole + 20)), thickness * (0.15 + 0.8 * chance(hole + 40)))}h${0.07 * chance(hole)}`,
                ).join("")}
                stroke="#18344070"
                stroke-width=".05"
              />
            </g>
          );
        }),
      )}
    </g>
  );
}

/** Each strand is a short slanting stroke. */
function Rope({ opening, thickness }: BandProps) {
  const reach = 0.3 * thickness;
  const d = stepsAlong(opening, 0.75 * thickness)
    .map((at) => `M${at(-reach, -1.4 * reach)} ${at(reach, 1.4 * reach)}`)
    .join("");
  return (
    <g stroke-linecap="round">
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d={d} stroke="#30281c" stroke-width={0.8 * thickness} />
          <path d={d} stroke="#b89460" stroke-width={0.42 * thickness} />
          <path d={d} stroke="#f0dcb0" stroke-width={0.15 * thickness} />
        </g>
      ))}
    </g>
  );
}

function Compass({ y, size }: Record<"y" | "size", number>) {
  return (
    <g transform={`translate(0 ${y})scale(${size / 10})`} fill="#f0f8e8">
      <circle r="9" fill="#11566c" stroke="#c4d8d4" stroke-width="1.5" />
      <path d={STAR} transform="rotate(45)scale(.7)" fill="#58b8b0" />
      <path d={STAR} />
    </g>
  );
}

function Lifebuoy({ x, y }: Record<"x" | "y", number>) {
  return (
    <g transform={`translate(${x} ${y})rotate(27)`} fill="none" stroke-width=".24">
      <circle r=".42" stroke={NAVY} stroke-width=".32" />
      <circle r=".42" stroke="#e4ece0" />
      <circle r=".42" stroke="#c85c48" stroke-dasharray=".26 .4" />
      <circle r=".35" stroke="#0a223340" stroke-width=".1" />
    </g>
  );
}

/** A frieze of waves on the plinth. */
function Tide({ half, y }: Record<"half" | "y", number>) {
  const count = Math.round(2.6 * half);
  return (
    <g transform={`translate(${-half} ${y})scale(${half / count / 5} ${PLINTH_HEIGHT / 10})`}>
      <path d={`M0 0h${10 * count}v10H0`} fill="#11566c" />
      <path d={`M0 10V8${"c3 0 3-6 8-4-3 1-2 4 2 4".repeat(count)}v2`} fill="#9ce0d8" />
      <path d={`M0 0h${10 * count}v2H0`} fill="#b8b49c" />
    </g>
  );
}
