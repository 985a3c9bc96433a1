// Leaves and petals by the hundred, as one path for each colour.

import { listOf } from "../../engine/lists.ts";
import { scatter } from "../render/easing.ts";

/** Where a leaf goes. `u` and `v` are random, and `light` is the rank of its colour. All are from 0 to 1. */
export type Spread = (u: number, v: number, light: number) => readonly [x: number, y: number];

/** An oval whose lighter leaves gather at the top, on the side of the sun: -1 for the left, 1 for the right. */
export function clump(x: number, y: number, rx: number, ry: number, sun = -1): Spread {
  return (u, v, light) => {
    const reach = Math.sqrt(v) * (1 - 0.35 * light);
    return [
      x + rx * (reach * Math.cos(44 * u) + 0.3 * sun * light),
      y + ry * (reach * Math.sin(44 * u) - 0.35 * light),
    ];
  };
}

/** How many steps of the grid make a leaf's length, and how many shapes of leaf there are. */
const STEPS = 20;
const OUTLINES = 19;

interface FoliageProps {
  /** From dark to light. The darkest has `count` leaves, and the others have fewer. */
  readonly colours: readonly string[];
  readonly count: number;
  /** A leaf's length, and its width as a share of that. */
  readonly size: number;
  readonly width?: number;
  readonly spread: Spread;
}

export function Foliage({ colours, count, size, width = 0.5, spread }: FoliageProps) {
  const unit = size / STEPS;
  // Whole numbers and a few outlines keep the paths short and quick to build, as a scene may change in mid-game.
  const outlines = listOf(OUTLINES, (index) => {
    const length = STEPS * (0.7 + 0.5 * scatter(index + 0.6));
    const [dx, dy] = [Math.round(length * Math.cos(index)), Math.round(length * Math.sin(index))];
    // An arc of this radius bulges by half the leaf's width.
    const radius = Math.round((length * (1 + width ** 2)) / (4 * width));
    const side = `a${radius} ${radius} 0 0 1 `;
    return `m${-dx >> 1} ${-dy >> 1}${side}${dx} ${dy}${side}${-dx} ${-dy}`;
  });
  function leaf(seed: number, light: number): string {
    const [x, y] = spread(scatter(seed), scatter(seed + 0.3), light);
    return `M${Math.round(x / unit)} ${Math.round(y / unit)}${outlines[Math.floor(seed) % OUTLINES]}`;
  }
  return (
    <g transform={`scale(${unit})`}>
      {colours.map((colour, rank) => {
        const light = rank / colours.length;
        const leaves = listOf(count * (1 - 0.7 * light), (index) => leaf(index + count * (rank + 1), light));
        return <path key={colour} fill={colour} d={leaves.join("")} />;
      })}
    </g>
  );
}
