// The clipped cypress arch round the well, and the shaded pool that is seen through it.

import { listOf } from "../../../engine/lists.ts";
import type { Size } from "../../../engine/well.ts";
import { ARCH_CENTRE, archRadii } from "../../render/arch-shape.ts";
import { scatter } from "../../render/easing.ts";
import { Foliage, type Spread } from "../foliage.tsx";
import type { ViewBounds } from "../picture.ts";
import { archLine, Gradient, OverWell, RoundArch } from "../round-arch.tsx";
import { ARCADE, Bough, CYPRESS, Fruit, Jets, PAVILION, POOL, SPIRE } from "./shapes.tsx";

const CLIPPED = [...CYPRESS.slice(1), "#a9c255"];

/** Sprigs over half an ellipse whose centre is at `y`. The lighter ones gather on its outer edge. */
function overArch(rx: number, ry: number, y: number, thickness: number): Spread {
  return (u, v, light) => {
    const out = thickness * (light + v * (1 - light));
    const angle = Math.PI * u ** (1 + light);
    return [(rx + out) * Math.cos(angle), y - (ry + out) * Math.sin(angle)];
  };
}

export function Frame(size: Size) {
  const { width, height } = size;
  const [half, radii] = [width / 2, archRadii(width)];
  return (
    <RoundArch {...size} View={View}>
      <path d={archLine(size, 0.38)} fill="none" stroke={CYPRESS[0]} stroke-width=".84" />
      <Foliage
        colours={CLIPPED}
        count={70 * (width + 3)}
        size={0.24}
        spread={overArch(radii.x, radii.y, -ARCH_CENTRE, 0.74)}
      />
      {[-1, 1].map((side) => {
        const left = side * (half + 0.7) - 0.55;
        return (
          <g key={side}>
            <rect x={left - 0.1} y="-1" width="1.3" height={height + 1} rx=".3" fill={CYPRESS[0]} />
            <Foliage
              colours={CLIPPED}
              count={55 * height}
              size={0.24}
              spread={(u, v, light) => [left + 1.1 * (light + u * (1 - light)), (height + 1.1) * v - 1.1]}
            />
            <Fruit x={left + 0.55 + 0.1 * side} y={-1.3} scale={0.024} />
            <Fruit x={left + 0.55 - 0.1 * side} y={-0.5} scale={0.018} />
          </g>
        );
      })}
      <Kerb half={half + 1.35} y={height} />
    </RoundArch>
  );
}

export function SlimFrame({ width, height }: Size) {
  const half = width / 2;
  const curve = `A${half - 0.1} 2.7 0 0 1 ${half - 0.1} 0`;
  return (
    <OverWell name="slim-arch" width={width} height={height}>
      <path class="spandrels" d={`M${-half} 0h.1${curve}h.1V-3H${-half}z`} fill="#0f3320" />
      <path d={`M${0.1 - half} 0${curve}`} fill="none" stroke={CYPRESS[0]} stroke-width=".5" />
      <Foliage colours={CLIPPED} count={50 * width} size={0.2} spread={overArch(half - 0.35, 2.45, 0, 0.5)} />
      {[-1, 1].map((side) => (
        <g key={side}>
          <Bough x={side * half} y={-2.7} scale={width / 650} side={-side} isBare />
          <Fruit x={side * 0.86 * half} y={-2.2} scale={Math.min(0.028, width / 340)} />
        </g>
      ))}
      {height > 0 && <Kerb half={half + 0.12} y={height} />}
    </OverWell>
  );
}

/** Sandstone, with a rill of water along it. */
function Kerb({ half, y }: { readonly half: number; readonly y: number }) {
  const line = (down: number) => `M${-half} ${y + down}H${half}`;
  return (
    <>
      <path d={line(0.33)} stroke="#84502f" stroke-width=".66" />
      <path d={line(0.33)} stroke="#e6c48c" stroke-width=".6" stroke-dasharray="1.2 .04" />
      <path d={line(0.36)} stroke="#17645c" stroke-width=".28" />
      <path d={line(0.33)} stroke="#a4e0cc" stroke-width=".04" stroke-dasharray=".5 .3 .1 .4" />
    </>
  );
}

/** A walk in deep shade: cypresses, a pavilion, and jets over the pool. */
export function View({ half, top, floor }: ViewBounds) {
  const scale = floor / 660;
  return (
    <>
      <Gradient id="garden-shade" colours="#04130f #072019 #0b2419 #051611" />
      <rect x={-half} y={top} width={2 * half} height={floor - top} fill="url(#garden-shade)" />
      <Foliage
        colours={["#020b08", "#0a2317"]}
        count={70 * half}
        size={0.6}
        width={0.35}
        spread={(u, v) => [half * (2 * u - 1), top + v * v * (-top + 8 * (u - 0.5) ** 2 - 1)]}
      />
      <g transform={`translate(0 ${floor})scale(${scale})translate(0 -290)`} fill="#04120d">
        <rect x={-half / scale} width={(2 * half) / scale} height="290" />
        {listOf(2 * Math.ceil(half / scale / 50), (index) => (
          <path
            key={index}
            d={SPIRE}
            transform={`translate(${(index % 2 ? 1 : -1) * (98 + 50 * (index >> 1))})scale(${0.7 + 0.5 * scatter(index + 1)})`}
          />
        ))}
        <path d={PAVILION} />
        <path d={ARCADE} fill="#231e0a" />
        <path d={POOL} fill="#061c1c" />
        <Jets colour="#0a2423" />
      </g>
    </>
  );
}
