// Boughs reach in and flower, then bear fruit, and then a great pomegranate bursts. A lily opens in an emptied well.

import { listOf } from "../../../engine/lists.ts";
import type { Size } from "../../../engine/well.ts";
import { scatter } from "../../render/easing.ts";
import type { SceneMoment } from "../picture.ts";
import { OverWell } from "../round-arch.tsx";
import { Bough } from "./shapes.tsx";

/** How many boughs reach in from each side. */
const BOUGHS = { 5: 2, 8: 3, 11: 4 };

export function Answer({ moment, ...size }: Size & { readonly moment: SceneMoment }) {
  if (moment === "emptied") return <Lily />;
  const { width, height } = size;
  return (
    <div class="garden-answer">
      {[-1, 1].map((side) => (
        <OverWell key={side} name={side < 0 ? "garden-boughs" : "garden-boughs garden-right"} {...size}>
          {listOf(BOUGHS[moment], (index) => (
            <Bough
              key={index}
              x={(side * width) / 2}
              y={(index + 0.3 + 0.25 * side) * 0.22 * height}
              scale={width / (290 + 40 * index)}
              side={-side}
              isBare={moment === 5}
            />
          ))}
        </OverWell>
      ))}
      {moment === 11 && (
        <svg class="garden-great" aria-hidden="true" viewBox="-40 -40 80 80">
          <path
            d={listOf(
              16,
              (ray) => `M0 0L${40 * Math.cos(ray / 2.55)} ${40 * Math.sin(ray / 2.55)}l2 2z`,
            ).join("")}
            fill="#ffd87090"
          />
          <use href="#garden-split" />
        </svg>
      )}
      {listOf(2 * moment, (index) => (
        <i
          key={index}
          style={{
            "--index": index,
            "--x": (scatter(index + 1) - 0.5) * 1.3 * width,
            "--y": (scatter(index + 0.5) - 0.35) * 0.9 * height,
          }}
        />
      ))}
    </div>
  );
}

function Lily() {
  return (
    <div class="garden-answer">
      {listOf(3, (index) => (
        <b key={index} style={{ "--index": index }} />
      ))}
      <svg class="garden-lily" aria-hidden="true" viewBox="-50 -50 100 70">
        <ellipse cy="4" rx="48" ry="12" fill="#25602c" />
        {[-80, 80, -54, 54, -27, 27, 0].map((angle, index) => (
          <path
            key={angle}
            d="M0 2Q-20-20 0-44Q20-20 0 2"
            transform={`rotate(${angle})`}
            fill={["#d87890", "#f0a8b4", "#fcd8d8", "#fff4ec"][index >> 1]}
          />
        ))}
        <path d="M-9-9l5 3 4-7 4 7 5-3-4 11H-5z" fill="#f8c040" />
      </svg>
    </div>
  );
}
