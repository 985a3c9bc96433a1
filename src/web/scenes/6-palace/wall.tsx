import type { ComponentChildren } from "preact";
import { listOf } from "../../../engine/lists.ts";

/** A horseshoe opening, in a window that is 200 by 500. */
const OPENING = "M-72 490V150a84 84 0 1 1 144 0V490z";
const SIERRA = "M-90 385l40-38l22 16l38-40l30 30l16-10l34 36v120H-90z";
const SNOW = "M-64 360l14-13l14 10l-11-1l-5 7zM-10 344l20-21l20 20l-12-4l-6 9l-8-8z";

function Window({ side, children }: { readonly side: string; readonly children: ComponentChildren }) {
  return (
    <svg class={`palace-window ${side}`} aria-hidden="true" viewBox="-100 0 200 500">
      <linearGradient id={`palace-sky-${side}`} x2="0" y2="1">
        <stop stop-color="#0a0d38" />
        <stop offset="0.5" stop-color="#27389a" />
        <stop offset="0.8" stop-color="#7f86d8" />
      </linearGradient>
      <clipPath id={`palace-opening-${side}`}>
        <path d={OPENING} />
      </clipPath>
      <path d={OPENING} fill={`url(#palace-sky-${side})`} />
      <g clip-path={`url(#palace-opening-${side})`}>
        <path
          class="palace-dots"
          d="M-50 70L40 50L60 130L-60 200L65 240L-55 300L60 310"
          stroke="#dfe3ff"
          stroke-dasharray="0 71"
        />
        <path d={SIERRA} fill="#3d4699" />
        <path d={SNOW} fill="#d5dbff" />
        {children}
      </g>
      <g fill="none" stroke-width="11">
        <path d={OPENING} stroke="#b39a6c" />
        <path d="M-72 150a84 84 0 1 1 144 0" stroke="#7c3a30" stroke-dasharray="15.3" />
        <path d="M-82 156h20M62 156h20M-96 494H96" stroke="#cfa750" />
      </g>
    </svg>
  );
}

function Cypress({ x, top }: { readonly x: number; readonly top: number }) {
  return <path d={`M${x} ${top}q-14 50-9 ${500 - top}h18q5 ${top - 450}-9 ${top - 500}`} fill="#0a1230" />;
}

/** The fortress on its hill, lit from below. */
function Fortress() {
  return (
    <>
      <circle cx="-38" cy="292" r="28" fill="#dfe3ff" opacity="0.15" />
      <circle cx="-38" cy="292" r="18" fill="#f6f1d6" />
      <path d="M-80 460v-48h26v-32h6v5h6v-5h6v5h6v-5h6v38H8v-22l16-10l16 10v16h40v48z" fill="#d08a4a" />
      <path d="M-34 385h10v75h-10zM30 396h10v64H30z" fill="#8a4a34" />
      <path
        class="palace-dots"
        d="M-46 398h9M-20 428H6M16 404h9M48 424h26"
        stroke="#3a1c2c"
        stroke-dasharray="1 7"
      />
      <path d="M-90 450q20-18 34-4q18-14 34 2q20-16 36-2q24-16 40 0q20-10 36 4v50H-90z" fill="#111a45" />
      <Cypress x={56} top={372} />
    </>
  );
}

/** The old town: white houses down a hill, some with a lamp lit. */
function Town() {
  return (
    <>
      <path d="M-90 430Q0 385 90 392V500H-90z" fill="#1c2465" />
      {listOf(24, (index) => {
        const [row, column] = [Math.floor(index / 6), index % 6];
        const [x, y] = [27 * column - 84 + 12 * (row % 2), 412 + 22 * row - 5 * column + ((index * 7) % 9)];
        return (
          <g key={index} transform={`translate(${x} ${y})`}>
            <path d="M0 0h22v30H0z" fill={index % 3 ? "#9aa2de" : "#6f78bd"} />
            <path d="M-2 0l6-6h14l6 6z" fill="#43305a" />
            <path d="M5 4h4v6H5zM14 4h4v6h-4z" fill={index % 5 < 3 ? "#ffcf70" : "#232a66"} />
          </g>
        );
      })}
      <Cypress x={-56} top={362} />
      <Cypress x={-38} top={402} />
    </>
  );
}

export function Wall() {
  return (
    <div class="palace-wall">
      <Window side="left">
        <Fortress />
      </Window>
      <Window side="right">
        <Town />
      </Window>
    </div>
  );
}
