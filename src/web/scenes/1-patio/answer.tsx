// The fountain rises with the chain, and swallows fly through an emptied well.

import { listOf } from "../../../engine/lists.ts";
import type { Size } from "../../../engine/well.ts";
import { scatter } from "../../render/easing.ts";
import type { SceneMoment } from "../picture.ts";
import { OverWell } from "../round-arch.tsx";
import { FLOWERS, Streams, Swallow } from "./shapes.tsx";

/** How many streams there are, and their height and reach as shares of the well's. */
const PLUMES = {
  5: { count: 4, rise: 0.4, reach: 0.22 },
  8: { count: 8, rise: 0.64, reach: 0.42 },
  11: { count: 14, rise: 0.9, reach: 0.62 },
};
const RAINBOW = ["#f55", "#fb4", "#6d8", "#5af", "#a6f"];

/** The streams are drawn at this many units to a cell. */
const UNITS = 36;

export function Answer({ moment, ...size }: Size & { readonly moment: SceneMoment }) {
  const { width, height } = size;
  if (moment === "emptied") {
    return (
      <div class="patio-answer patio-sunrise">
        {listOf(12, (index) => (
          <div key={index} style={{ left: `${(index * 31) % 76}%`, top: `${8 + 7 * index}%` }}>
            <Swallow index={index} />
          </div>
        ))}
      </div>
    );
  }
  const { count, rise, reach } = PLUMES[moment];
  return (
    <div class="patio-answer">
      {moment === 11 && (
        <OverWell name="patio-rainbow" {...size}>
          {RAINBOW.map((colour, band) => (
            <path
              key={colour}
              d={`M${-width / 2} ${3 + 0.28 * band}q${width / 2} -6 ${width} 0`}
              fill="none"
              stroke={colour}
              stroke-width=".26"
            />
          ))}
        </OverWell>
      )}
      <OverWell name="patio-plume" {...size}>
        <g transform={`translate(0 ${0.68 * height})scale(${1 / UNITS})`}>
          <Streams
            count={count}
            reach={reach * width * UNITS}
            rise={rise * height * UNITS}
            fall={0.3 * height * UNITS}
          />
        </g>
      </OverWell>
      {listOf(2 * count, (index) => (
        <i
          key={index}
          style={{
            "--index": index,
            left: `${50 + 190 * reach * (scatter(index + 1) - 0.5)}%`,
            top: `${72 - 80 * rise + 30 * scatter(index + 0.5)}%`,
            background: moment > 5 && index % 2 ? FLOWERS[index % 4] : "#cdeeff",
          }}
        />
      ))}
    </div>
  );
}
