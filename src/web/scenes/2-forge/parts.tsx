// Shapes that the room, the frame and the answer share.

import { listOf } from "../../../engine/lists.ts";
import { scatter } from "../../render/easing.ts";

export const SOOT = "#140907";
export const GLOW = "url(#forge-glow)";

/** Its face is at the origin. */
export const ANVIL =
  "M-60 0H95v16Q45 22 38 48q0 20 32 30v14H30q-20-14-40 0h-42V78q34-10 34-28-4-14-42-16-50-4-78-26l78-2z";
export const HAMMER = "M0-5h118v-18l8-14 14 0 6 14v48h-28V5H0z";
export const HORSESHOE = "M-12 -14h6c-9 22 3 23 6 23s15-1 6-23h6C24 12 8 16 0 16s-24-4-12-30z";

/** Only the joints and the shading, so that the light under them gives the colour. */
export function Bricks({ id }: { readonly id: string }) {
  return (
    <pattern id={id} width="300" height="160" patternUnits="userSpaceOnUse">
      {listOf(56, (brick) => {
        const row = brick % 8;
        const x = 50 * Math.floor(brick / 8) - 25 * (row % 2);
        return (
          <path
            key={brick}
            d={`M${x} ${20 * row + 1}h50v20h-50z`}
            fill-opacity={0.36 * scatter(brick % 48) ** 2}
            stroke="#10040055"
            stroke-width="2.5"
          />
        );
      })}
    </pattern>
  );
}

/** The rings of Triana's bridge. They shrink towards the crown, between an arch of these radii and a deck that rests on it. */
export function Rings({ x, y }: Record<"x" | "y", number>) {
  let edge = x;
  return (
    <>
      {listOf(4, () => {
        let r = 0;
        while (Math.hypot((edge - r) / (x + r), (y - r) / (y + r)) > 1) r += y / 200;
        edge -= 2 * r;
        return [-1, 1].map((side) => <circle key={side} cx={side * (edge + r)} cy={r - y} r={r} />);
      })}
    </>
  );
}

/** Tongs, a hammer, a horseshoe and a chain, hung from the origin. */
export function Tools() {
  return (
    <>
      <path d={HAMMER} transform="rotate(90)scale(.6)" stroke="none" />
      <path d={HORSESHOE} transform="translate(76 44)scale(1-1)" stroke="none" />
      <path
        d="M30 0q0 40 10 70c14 12 6 24 0 30M48 0q0 40-10 70c-14 12-6 24-2 30M76 0v30M108 96c16 8 8 26-2 24q-8-2-8-12"
        fill="none"
        stroke-width="3.5"
      />
      <path d="M108 0v96" stroke-width="6" stroke-dasharray="5 8" stroke-linecap="round" />
      <path d="M108 0v96" stroke-width="2" />
    </>
  );
}
