import { listOf } from "../../../engine/lists.ts";
import type { Size } from "../../../engine/well.ts";
import { scatter } from "../../render/easing.ts";
import type { SceneMoment } from "../picture.ts";
import { ANVIL_DEPTH, viewScale } from "./frame.tsx";
import { ANVIL, HAMMER, HORSESHOE } from "./parts.tsx";

/** How many sparks fly, and how far and how high, in tenths of the view. */
const SHOWERS = { 5: [14, 5, 5], 8: [26, 10, 10], 11: [40, 20, 16], emptied: [14, 6, 3] } as const;

/** A hammer strikes sparks from the anvil in the view. An emptied well gets the finished horseshoe. */
export function Answer({ width, height, moment }: Size & { readonly moment: SceneMoment }) {
  const [count, reach, rise] = SHOWERS[moment];
  return (
    <div
      class="forge-answer"
      style={{
        bottom: `calc(${(1 - ANVIL_DEPTH) * height} * var(--cell))`,
        fontSize: `calc(${viewScale(width / 2, height)} * var(--cell))`,
      }}
    >
      <svg aria-hidden="true" class="forge-anvil" viewBox="-150 0 250 94">
        <path d={ANVIL} fill="#40120a" stroke="#f05010" stroke-width="2" />
        <path d="M-60 2H95" stroke="#ffd860" stroke-width="4" />
      </svg>
      <b />
      {moment === "emptied" ? (
        <svg aria-hidden="true" class="forge-shoe" viewBox="-20 -20 40 40">
          <path
            d={HORSESHOE}
            fill="#ffd860"
            stroke="#ff7820"
            stroke-width="1.5"
            stroke-linejoin="round"
            paint-order="stroke"
          />
          <path
            d="M-10-9C-18 9-6 12.5 0 12.5S18 9 10-9"
            fill="none"
            stroke="#a83c10"
            stroke-width="1.5"
            stroke-dasharray="1.5 4.5"
          />
        </svg>
      ) : (
        <svg aria-hidden="true" class="forge-hammer" viewBox="0 -40 150 70">
          <path d={HAMMER} fill="#372c30" stroke="#ffa850" stroke-width="2" />
        </svg>
      )}
      {listOf(count, (spark) => (
        <i
          key={spark}
          style={{
            "--x": `${reach * ((2 * spark) / (count - 1) - 1)}em`,
            "--y": `${-rise * (0.4 + 0.6 * scatter(spark + 1))}em`,
            "--lean": `${70 * ((2 * spark) / (count - 1) - 1)}deg`,
            "--turn": spark < count / 2 ? "-90deg" : "90deg",
            "--phase": scatter(spark + 0.5),
          }}
        />
      ))}
    </div>
  );
}
