import { listOf } from "../../../engine/lists.ts";
import { PIECE_LENGTH } from "../../../engine/piece.ts";
import type { Size } from "../../../engine/well.ts";
import { archBox } from "../../render/arch-shape.ts";
import { scatter } from "../../render/easing.ts";
import { stops } from "../drawing.tsx";
import type { ViewBounds } from "../picture.ts";
import { ANVIL, Bricks, Rings, SOOT, Tools } from "./parts.tsx";

/** How far down the well the anvil's face is. */
export const ANVIL_DEPTH = 0.6;

export const viewScale = (half: number, floor: number) => Math.min(half / 5, floor / 12);

/** An anvil against the dull glow of a furnace. */
export function View({ half, top, floor }: ViewBounds) {
  const scale = viewScale(half, floor) / 36;
  const [side, face] = [half / scale, ANVIL_DEPTH * floor];
  const [above, below] = [(top - face) / scale, (floor - face) / scale];
  const wall = `M${-side} ${above}H${side}V${below}H${-side}`;
  const mouth = `M-150 ${below}V-40a150 150 0 0 1 300 0V${below}`;
  return (
    <g transform={`translate(0 ${face})scale(${scale})`} fill="#0b0404">
      <Bricks id="forge-view-bricks" />
      <linearGradient id="forge-view" x2="0" y2="1">
        {stops("#2c0e07 #240b06 #300f06 #300f06")}
      </linearGradient>
      <radialGradient id="forge-furnace">{stops("#421204 #3c0f04 #200804")}</radialGradient>
      <path d={wall} fill="url(#forge-view)" />
      <path d={wall} fill="url(#forge-view-bricks)" />
      <path d={mouth} fill="none" stroke="#361207" stroke-width="56" />
      <path d={mouth} fill="url(#forge-furnace)" stroke="#160604" stroke-width="56" stroke-dasharray="3 20" />
      <path d={mouth} fill="url(#forge-furnace)" stroke="#160604" stroke-width="4" />
      <path d={ANVIL} transform="translate(12)" />
      <path d={`M-52 94H94l8 ${below - 94}H-60`} />
      <g transform="translate(-52 -190)" stroke="#0b0404">
        <Tools />
      </g>
      {listOf(30, (spark) => (
        <circle
          key={spark}
          cx={side * (1.8 * scatter(spark + 1) - 0.9)}
          cy={above * scatter(spark + 0.5)}
          r={0.6 + scatter(spark) ** 2}
          fill="#ff8a30a0"
        />
      ))}
    </g>
  );
}

/** Riveted girders, with the rings of Triana's bridge over the arch. */
export function Frame({ width, height }: Size) {
  const { half, top, viewBox, style } = archBox({ width, height });
  const post = width / 2 + 0.58;
  const straps = Math.ceil(height / 4);
  return (
    <svg class="arch" aria-hidden="true" viewBox={viewBox} style={style}>
      <View half={post} top={0.3 - top} floor={height} />
      <Span x={post - 0.15} top={0.4 - top} spring={-2} thickness={0.52} />
      <Girder d={`M${-post} ${height}V${0.3 - top}M${post} ${height}V${0.3 - top}`} thickness={0.86} />
      {[-post, post].map((x) =>
        listOf(straps + 1, (strap) => (
          <Girder
            key={strap}
            d={`M${x - 0.58} ${-2 + (strap * (height + 1.7)) / straps}h1.16`}
            thickness={0.5}
            pitch={0.39}
          />
        )),
      )}
      <Girder d={`M${-half} ${0.28 - top}H${half}`} thickness={0.5} />
      <Coals half={half} y={height} />
    </svg>
  );
}

export function SlimFrame({ width, height }: Size) {
  const half = width / 2;
  const top = 0.1 - PIECE_LENGTH;
  return (
    <svg
      class="slim-arch"
      aria-hidden="true"
      viewBox={`${-half} ${-PIECE_LENGTH} ${width} ${height + PIECE_LENGTH}`}
    >
      <Span x={half} top={top + 0.05} spring={0} thickness={0.36} />
      <Girder d={`M${-half - 0.06} ${height}V${top}H${half + 0.06}V${height}`} thickness={0.22} />
      {height > 0 && <Coals half={half + 0.17} y={height} />}
    </svg>
  );
}

/** An arch and its rings, with firelight behind them. */
function Span({ x, top, spring, thickness }: Record<"x" | "top" | "spring" | "thickness", number>) {
  const y = spring - top;
  const arch = `M${-x} 0A${x} ${y} 0 0 1 ${x} 0`;
  return (
    <g transform={`translate(0 ${spring})`} fill="none">
      <path d={`${arch}V${-y}H${-x}`} fill="#701c08" />
      {/* A ring is its glow, its hot edge and its iron. */}
      {["#f05010", "#ffc070", "#372c30"].map((stroke, layer) => (
        <g key={stroke} stroke={stroke} stroke-width={[0.5, 0.2, 0.13][layer]} opacity={layer ? 1 : 0.5}>
          <Rings x={x - 0.15} y={y - 0.05} />
        </g>
      ))}
      <Girder d={arch} thickness={thickness} />
    </g>
  );
}

/** Iron along a path: lit flanges, a dark web, and rivets that catch the fire. */
function Girder({
  d,
  thickness,
  pitch = 0.6,
}: {
  readonly d: string;
  readonly thickness: number;
  readonly pitch?: number;
}) {
  const rivet = Math.min(0.7 * thickness, 0.13 + thickness / 8);
  const line = (stroke: string, width: number, shift = 0) => (
    <path d={d} stroke={stroke} stroke-width={width} transform={`translate(${shift} ${-shift})`} />
  );
  return (
    <g fill="none">
      {line(SOOT, thickness + 0.08)}
      {line("#e08848", thickness - 0.04, -0.02)}
      {line("#5a4746", thickness - 0.06, 0.02)}
      {line("#1c1416", 0.66 * thickness)}
      {line("#372c30", 0.56 * thickness, 0.03)}
      <g stroke-dasharray={`0 ${pitch}`} stroke-dashoffset="-.19" stroke-linecap="round">
        {line(SOOT, rivet + 0.03, 0.025)}
        {line("#8c6a58", rivet)}
        {line("#ffd098", rivet / 2.4, -0.035)}
      </g>
    </g>
  );
}

/** The well stands on a bed of live coals. */
function Coals({ half, y }: Record<"half" | "y", number>) {
  const count = Math.round(9 * half);
  return (
    <g transform={`translate(${-half} ${y})`}>
      <path d={`M0 0h${2 * half}v.64H0`} fill="#ff9828" />
      {listOf(count, (coal) => (
        <path
          key={coal}
          d={`M${(coal * (2 * half - 0.42)) / (count - 1)} ${0.26 + 0.2 * (coal % 2) + 0.1 * scatter(coal)}l.08-.15.2-.04.14.14-.08.17-.22.02z`}
          fill={["#24100b", "#701c08", "#40120a", "#c8300c"][Math.floor(4 * scatter(coal + 9))]}
          stroke="#f05010"
          stroke-width=".03"
        />
      ))}
      <path d={`M0 .06h${2 * half}v.58H0z`} fill="none" stroke="#43333a" stroke-width=".12" />
    </g>
  );
}
