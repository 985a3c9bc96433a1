import { listOf } from "../../../engine/lists.ts";
import { PIECE_LENGTH } from "../../../engine/piece.ts";
import type { Size } from "../../../engine/well.ts";
import {
  ARCH_CENTRE,
  ARCH_THICKNESS,
  archBox,
  archRadii,
  horseshoeAngle,
  PLINTH_HEIGHT,
} from "../../render/arch-shape.ts";
import { ring } from "../../render/cuts.ts";
import lantern from "./lantern.svg";
import { Night } from "./night.tsx";

const TILE_STAR = ring(16, [0.19, 0.135]).join(" ");

/**
 * A horseshoe arch on two columns, round a well of this size. One unit is a cell, the origin is the middle of
 * the rim, and y runs down. It stands on the foot of its parent, and takes its scale from `--cell`.
 */
export function Arch({ width, height }: Size) {
  const { half, top, viewBox, style } = archBox({ width, height });
  const radii = archRadii(width);
  const columnTop = radii.y * Math.sin(horseshoeAngle(width)) - ARCH_CENTRE - 0.03;
  return (
    <svg class="arch" aria-hidden="true" viewBox={viewBox} style={style}>
      <Finishes />
      <clipPath id="palace-inside">
        <ellipse cy={-ARCH_CENTRE} rx={radii.x + 0.1} ry={radii.y + 0.1} />
        <rect x={-width / 2 - 0.5} y={-ARCH_CENTRE} width={width + 1} height={height + ARCH_CENTRE} />
      </clipPath>
      <g clip-path="url(#palace-inside)">
        <Night half={half} top={-top} floor={height} />
      </g>
      <Stones
        radii={radii}
        centre={ARCH_CENTRE}
        horseshoe={horseshoeAngle(width)}
        thickness={ARCH_THICKNESS - 0.05}
      />
      <Column x={-width / 2 - 0.58} top={columnTop} height={height - columnTop} />
      <Column x={width / 2 + 0.58} top={columnTop} height={height - columnTop} />
      <Plinth half={half} y={height} />
    </svg>
  );
}

/**
 * The arch of a phone, which has no room round the well. It fits in the three rows above the rim, behind the jewels,
 * with a lantern in each corner. Only its plinth stands outside the well, where the window has room.
 */
export function SlimArch({ width, height }: Size) {
  const half = width / 2;
  const thickness = 0.42;
  const radii = { x: half + 0.12 - thickness, y: PIECE_LENGTH - 0.15 - thickness };
  const outer = `${half + 0.12} ${PIECE_LENGTH - 0.15}`;
  return (
    <svg
      class="slim-arch"
      aria-hidden="true"
      viewBox={`${-half} ${-PIECE_LENGTH} ${width} ${height + PIECE_LENGTH}`}
    >
      {height > 0 && (
        <path
          class="palace-spandrels"
          d={`M${-half} 0V${-PIECE_LENGTH}H${half}V0A${outer} 0 0 0 ${-half} 0`}
        />
      )}
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <image href={lantern} x={half - 1.85} y={-PIECE_LENGTH - 0.75} width={2.7} height={3.24} />
          <path class="palace-ledge" d={`M${half + 0.12} -0.15h-0.55v0.15q0.4 0.08 0.43 0.5h0.12z`} />
          <rect class="palace-slim-column" x={half} width={0.12} height={height} />
        </g>
      ))}
      <Stones radii={radii} centre={0.15} horseshoe={0} thickness={thickness} />
      {height > 0 && <Plinth half={half + 0.12} y={height} />}
    </svg>
  );
}

function Finishes() {
  return (
    <defs>
      <linearGradient id="palace-marble">
        <stop offset="0" stop-color="#86765c" />
        <stop offset="0.3" stop-color="#faf1d9" />
        <stop offset="0.62" stop-color="#d5c5a0" />
        <stop offset="1" stop-color="#665843" />
      </linearGradient>
      <linearGradient id="palace-gold">
        <stop offset="0" stop-color="#8a6522" />
        <stop offset="0.32" stop-color="#f7df99" />
        <stop offset="0.65" stop-color="#c99f48" />
        <stop offset="1" stop-color="#6d4e19" />
      </linearGradient>
    </defs>
  );
}

interface StonesProps {
  /** The radii of the arch's inner edge. */
  readonly radii: { readonly x: number; readonly y: number };
  /** How far above the rim its centre is, and the angle below that at which it ends. */
  readonly centre: number;
  readonly horseshoe: number;
  readonly thickness: number;
}

/** Brick and stone by turns, as in the mosque of Córdoba. */
function Stones({ radii, centre, horseshoe, thickness: outer }: StonesProps) {
  // Odd, so that there is a keystone.
  const count = 2 * Math.round(0.9 * (radii.x + radii.y) + 2) + 1;
  const angleAt = (joint: number) => -horseshoe + ((Math.PI + 2 * horseshoe) * joint) / count;
  const point = (joint: number, out: number) =>
    `${(radii.x + out) * Math.cos(angleAt(joint))} ${-centre - (radii.y + out) * Math.sin(angleAt(joint))}`;
  const curve = (to: number, out: number, clockwise: boolean, long = false) =>
    `A${radii.x + out} ${radii.y + out} 0 ${Number(long)} ${Number(clockwise)} ${point(to, out)}`;
  const band = (out: number) => `M${point(0, out)} ${curve(count, out, false, true)}`;

  return (
    <g>
      {listOf(count, (index) => (
        <path
          key={index}
          class={index % 2 === 0 ? "palace-brick" : "palace-stone"}
          d={`M${point(index, 0)} ${curve(index + 1, 0, false)} L${point(index + 1, outer)} ${curve(index, outer, true)} Z`}
        />
      ))}
      <path class="palace-shade" d={band(0.09)} />
      <path class="palace-gilding" d={band(0)} />
      <path class="palace-gilding" d={band(outer)} />
    </g>
  );
}

function Column({ x, top, height }: Record<"x" | "top" | "height", number>) {
  return (
    <g transform={`translate(${x} ${top})`} fill="url(#palace-gold)">
      <rect x="-0.29" width="0.58" height={height} fill="url(#palace-marble)" />
      <path d="M-0.5 0h1v0.6q0 0.42 -0.21 0.55h-0.58q-0.21 -0.13 -0.21 -0.55z" />
      <polygon class="palace-carving" points={TILE_STAR} transform="translate(0 0.72)" />
      <rect x="-0.58" width="1.16" height="0.36" rx="0.04" />
      <rect class="palace-carving" x="-0.5" y="0.36" width="1" height="0.05" />
      {[1.17, 1.35, height - 0.66].map((y) => (
        <rect key={y} x="-0.36" y={y} width="0.72" height="0.1" rx="0.05" />
      ))}
      <path d={`M-0.5 ${height}v-0.2q0 -0.26 0.21 -0.3h0.58q0.21 0.04 0.21 0.3v0.2z`} />
    </g>
  );
}

function Plinth({ half, y }: { readonly half: number; readonly y: number }) {
  const count = Math.round((2 * half) / 0.56);
  return (
    <g transform={`translate(${-half} ${y})`}>
      <rect class="palace-tile" width={2 * half} height={PLINTH_HEIGHT} />
      <rect class="palace-ledge" width={2 * half} height="0.1" />
      {listOf(count, (index) => (
        <polygon
          key={index}
          class={index % 2 === 0 ? "palace-tile-star" : "palace-ledge"}
          points={TILE_STAR}
          transform={`translate(${((index + 0.5) * 2 * half) / count} 0.38)`}
        />
      ))}
    </g>
  );
}
