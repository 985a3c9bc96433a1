// The whitewashed arch round the well, and the shaded court that is seen through it.

import { listOf } from "../../../engine/lists.ts";
import type { Size } from "../../../engine/well.ts";
import { archRadii } from "../../render/arch-shape.ts";
import { clump, Foliage } from "../foliage.tsx";
import type { ViewBounds } from "../picture.ts";
import { archLine, Gradient, OverWell, RoundArch } from "../round-arch.tsx";
import { CLAY, COBALT, FOUNTAIN, OCHRE, Pot, SHADOW } from "./shapes.tsx";

const LIME = "#fffaf0";

export function Frame(size: Size) {
  const { width, height } = size;
  const [half, radii] = [width / 2, archRadii(width)];
  const pots = Math.max(Math.round(height / 2.4), 1);
  return (
    <RoundArch {...size} View={View}>
      <path d={`M${half + 1.3} -1l.5 .8V${height + 0.6}h-.5z`} fill={SHADOW} />
      <Band d={archLine(size, 0.37)} thickness={0.74} />
      {[-1, 1].map((side) => {
        const x = side * (half + 0.67);
        return (
          <g key={side}>
            <path d={`M${x} 0V${height}`} stroke={COBALT} stroke-width="1.28" />
            <path d={`M${x} 0V${height}`} stroke={LIME} stroke-width="1.04" />
            <path d={`M${x - 0.68} -.3h1.36v.3h-1.36zm0 ${height}h1.36v.3h-1.36z`} fill={OCHRE} />
            <path d={`M${x - 0.52} 0h1.04v.4l-1.04-.25z`} fill={SHADOW} />
            {listOf(pots, (index) => (
              <Pot
                key={index}
                x={x}
                y={((index + 0.55) * height) / pots}
                scale={0.023}
                index={index + side + 1}
              />
            ))}
            <Pot x={side * (radii.x + 0.2)} y={-1} scale={0.024} index={0} clay={CLAY} />
          </g>
        );
      })}
      <Step half={half + 1.35} y={height} />
    </RoundArch>
  );
}

export function SlimFrame({ width, height }: Size) {
  const half = width / 2;
  const curve = `A${half - 0.1} 2.7 0 0 1 ${half - 0.1} 0`;
  const scale = Math.min(0.034, width / 270);
  return (
    <OverWell name="slim-arch" width={width} height={height}>
      <path class="spandrels" d={`M${-half} 0h.1${curve}h.1V-3H${-half}z`} fill="#172c74" />
      <Band d={`M${0.1 - half} 0${curve}`} thickness={0.4} />
      {[-1, 1].map((side) => (
        <Pot key={side} x={side * (half - 26 * scale)} y={-1.9} scale={scale} index={0} clay={CLAY} />
      ))}
      {height > 0 && <Step half={half + 0.12} y={height} />}
    </OverWell>
  );
}

/** Whitewash between two lines of cobalt, with a row of painted dots. */
function Band({ d, thickness }: { readonly d: string; readonly thickness: number }) {
  return (
    <g fill="none">
      <path d={d} stroke={COBALT} stroke-width={thickness} />
      <path d={d} stroke={LIME} stroke-width={0.68 * thickness} />
      <path
        d={d}
        stroke={COBALT}
        stroke-width={0.3 * thickness}
        stroke-dasharray="0 .7"
        stroke-linecap="round"
      />
      <path
        d={d}
        stroke={OCHRE}
        stroke-width={0.16 * thickness}
        stroke-dasharray="0 .7"
        stroke-dashoffset=".35"
        stroke-linecap="round"
      />
    </g>
  );
}

/** A clay tread on a riser of tiles. */
function Step({ half, y }: { readonly half: number; readonly y: number }) {
  return (
    <g transform={`translate(${-half} ${y + 0.16})`}>
      <rect width={112 * half} height="28" transform={`scale(${1 / 56})`} fill="url(#patio-tiles)" />
      <rect y="-.16" width={2 * half} height=".16" fill={CLAY} />
    </g>
  );
}

/** An inner court that the sun has not reached: a fanlight, two storeys of arches and a fountain. */
export function View({ half, top, floor }: ViewBounds) {
  // The fountain's tip is a third of the way up, where the answer starts.
  const scale = floor / 600;
  const bays = 2 * Math.ceil(half / scale / 120) + 1;
  return (
    <>
      <Gradient id="patio-shade" colours="#0a1238 #0d1944 #0f1d46 #0c173e" />
      <rect x={-half} y={top} width={2 * half} height={floor - top} fill="url(#patio-shade)" />
      <g fill="none" stroke="#050a22" stroke-width=".07">
        {listOf(11, (index) => (
          <path
            key={index}
            transform={`rotate(${16.4 * index - 82})`}
            d="M0-1v-9M0-2.2c-.8-.8-.2-1.5-.1-.8M0-2.2c.8-.8 .2-1.5 .1-.8"
          />
        ))}
        <path d="M-1 0a1 1 0 0 1 2 0M-2 0a2 2 0 0 1 4 0M-3.6 0a3 3 0 0 1 7.2 0" />
      </g>
      <g transform={`translate(0 ${floor})scale(${scale})`} fill="#09112f">
        {listOf(bays, (bay) => (
          <g key={bay} transform={`translate(${120 * (bay - (bays - 1) / 2)})`}>
            <path d="M-50-40v-130a50 50 0 0 1 100 0v130zM-50-290v-50a22 22 0 0 1 44 0v50zm56 0v-50a22 22 0 0 1 44 0v50z" />
            <path
              d={`M-60-250H60v-6H-60zm0-30H60v-3H-60zm0-106v-12H60v12${"q-6 9-12 0".repeat(10)}M52-214h16l-3 16H55z`}
            />
            <path d="M-60-268H60" stroke="#09112f" stroke-width="26" stroke-dasharray="2 6" />
            <Foliage
              colours={["#08202c", "#340f2c"]}
              count={34}
              size={7}
              width={0.9}
              spread={clump(60, -224, 18, 13)}
            />
          </g>
        ))}
        <path d={`${FOUNTAIN}M-110 30V-4h220v34z`} transform="translate(0 -30)" fill="#101d46" />
      </g>
    </>
  );
}
