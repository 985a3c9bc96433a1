// What the garden's surroundings, frame and answer have in common.

import { listOf } from "../../../engine/lists.ts";
import { scatter } from "../../render/easing.ts";
import { Foliage } from "../foliage.tsx";

export const CYPRESS = ["#0b2a1c", "#17482a", "#2f6e33", "#7ba242"];
export const LEAVES = ["#0a2a1c", "#184c28", "#37782f", "#94b846"];

const RIND = "M-4 18C-28 12-24-20 0-19C24-20 28 12 4 18l4 9-5-3-3 5-3-5-5 3z";

/** The fruit, whole and split, and a bough. They are in the surroundings, which are on every screen. */
export function Definitions() {
  return (
    <defs>
      <radialGradient id="garden-rind" cx=".68" cy=".25" r=".8">
        <stop stop-color="#f8b060" />
        <stop offset=".35" stop-color="#d23a30" />
        <stop offset="1" stop-color="#580c22" />
      </radialGradient>
      <g id="garden-fruit">
        <path d={RIND} fill="url(#garden-rind)" />
        <path d="M8-14q6 3 8 9" fill="none" stroke="#ffe9c0aa" stroke-width="2" stroke-linecap="round" />
      </g>
      <g id="garden-split">
        <use href="#garden-fruit" />
        <path
          d="M-3-19l6 7 7 3 3 9-3 9-7 4-1 6-5-7-7-3-3-9 4-9 5-3z"
          fill="#4c081c"
          stroke="#f6dca8"
          stroke-width="2"
          stroke-linejoin="round"
        />
        {listOf(26, (seed) => (
          <g key={seed} transform={`rotate(${137.5 * seed})translate(${2 * Math.sqrt(seed)})`}>
            <ellipse rx="1.9" ry="1.5" fill={seed % 3 ? "#c8163c" : "#f0485c"} />
            <circle r=".45" cx=".5" fill="#fdd" />
          </g>
        ))}
      </g>
      <g id="garden-bough">
        <path d="M0-5Q110-24 200 22Q110-14 0 5z" fill="#43291c" />
        <Foliage
          colours={LEAVES}
          count={110}
          size={19}
          width={0.33}
          spread={(u, v, light) => [200 * u, 70 * u * u - 48 * u + (v - 0.5 - 0.3 * light) * (66 - 36 * u)]}
        />
        {listOf(5, (index) => (
          <path
            key={index}
            transform={`translate(${34 + 38 * index} ${26 * scatter(index + 1) - 12})rotate(${70 * index})`}
            d="M0-8l3 7 6 3-4 2 1 5-6-3-5 3v-5l-4-2 6-3z"
            fill="#f4582c"
          />
        ))}
      </g>
    </defs>
  );
}

interface Placing {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** A pomegranate that is 42 wide before it is scaled. */
export function Fruit({ x, y, scale, isSplit }: Placing & { readonly isSplit?: boolean }) {
  const transform = `translate(${x} ${y})scale(${scale})rotate(${18 * Math.sin(x + y)})`;
  return <use href={isSplit ? "#garden-split" : "#garden-fruit"} transform={transform} />;
}

/** A bough in flower that is 200 long before it is scaled. It grows to the right, or with a side of -1 to the left. */
export function Bough({
  x,
  y,
  scale,
  side,
  isBare,
}: Placing & { readonly side: number; readonly isBare?: boolean }) {
  return (
    <g transform={`translate(${x} ${y})scale(${side * scale} ${scale})`}>
      <use href="#garden-bough" />
      {!isBare && (
        <>
          <path d="M70 0v24m76-20v24" stroke="#43291c" stroke-width="2" />
          <Fruit x={70} y={38} scale={0.95} />
          <Fruit x={146} y={38} scale={0.75} />
        </>
      )}
    </g>
  );
}

/** Pairs of jets that cross over a pool. The pool's far end is at the origin, and it comes 300 nearer. */
export function Jets({ colour }: { readonly colour: string }) {
  return (
    <g fill="none" stroke={colour} stroke-linecap="round">
      {listOf(7, (index) => {
        const near = 0.16 * 1.34 ** index;
        return (
          <path
            key={index}
            transform={`translate(0 ${330 * near - 42})scale(${near})`}
            d="M-170 0Q-70-330 50 10M170 0Q70-330-50 10M34 12q16 6 32 0m-132 0q16 6 32 0"
            stroke-width={3.4 - 1.4 * near}
            stroke-dasharray="150 5 30 6 12 8 3 8 3 9"
          />
        );
      })}
    </g>
  );
}

export const POOL = "M-22 0h44l168 320h-380z";

/** A pavilion of three arches under a lookout. It stands on the origin. */
export const PAVILION = "M-70 0v-62h-6l12-14h34v-34h-6l36-20 36 20h-6v34h34l12 14h-6V0z";
export const ARCADE =
  "M-15 0v-36a15 17 0 0 1 30 0V0zm-42 0v-32a14 16 0 0 1 28 0V0zm86 0v-32a14 16 0 0 1 28 0V0zM-21-82v-14q5-10 10 0v14zm16 0v-14q5-10 10 0v14zm16 0v-14q5-10 10 0v14z";

/** A cypress that stands on the origin, and is 300 high. */
export const SPIRE = "M-20 0Q-38-130 0-300Q38-130 20 0z";
