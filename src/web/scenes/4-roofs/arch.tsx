import { PIECE_LENGTH } from "../../../engine/piece.ts";
import type { Size } from "../../../engine/well.ts";
import { ARCH_CENTRE, archBox, archRadii, horseshoeAngle, PLINTH_HEIGHT } from "../../render/arch-shape.ts";
import { block, repeat } from "./shapes.ts";
import { Afterglow, VIEW_MARGIN } from "./view.tsx";

/**
 * A line of lobes from right to left, whose cusps lie on an ellipse. Its centre is `centre` above the rim, and it
 * ends at the angle `below` under that.
 */
function lobes(radiusX: number, radiusY: number, centre: number, below: number): string {
  // Odd, so that a lobe crowns the arch.
  const count = 2 * Math.round(0.55 * (radiusX + radiusY) + below) + 1;
  const cusp = (index: number) => {
    const angle = ((Math.PI + 2 * below) * index) / count - below;
    return [radiusX * Math.cos(angle), -centre - radiusY * Math.sin(angle)] as const;
  };
  const lobe = (index: number) => {
    const [[fromX, fromY], [x, y]] = [cusp(index), cusp(index + 1)];
    const radius = 0.56 * Math.hypot(x - fromX, y - fromY);
    return `A${radius} ${radius} 0 0 0 ${x} ${y}`;
  };
  return cusp(0) + repeat(count, lobe);
}

/** A lobed arch in a brick wall, under a tiled frieze. It stands on the foot of its parent, scaled by `--cell`. */
export function Arch({ width, height }: Size) {
  const { half, top, viewBox, style } = archBox({ width, height });
  const side = width / 2;
  const { x, y } = archRadii(width);
  const opening = lobes(x - 0.08, y - 0.3, ARCH_CENTRE, horseshoeAngle(width));
  const impost = (y - 0.3) * Math.sin(horseshoeAngle(width)) - ARCH_CENTRE;
  const wall =
    `M${opening}H${0.1 - half}V${0.1 - top}H${half - 0.1}V${impost}z` +
    repeat(2, (end) => block((2 * end - 1) * (side + 0.56), impost, 1, height - impost));
  const view = [-side - VIEW_MARGIN, 0.2 - top, width + 2 * VIEW_MARGIN, top + height - 0.2];
  return (
    <svg class="arch" aria-hidden="true" viewBox={viewBox} style={style}>
      <pattern id="roofs-bricks" width="1.2" height=".44" patternUnits="userSpaceOnUse">
        <path fill="#7c303a" d="M0 0h2v1H0" />
        <path fill="#b06c3c" d="M0 0h.56v.18H0M.6 0h.56v.18H.6M0 .22h.26v.18H0M.9 .22h.56v.18H.9" />
        <path fill="#c47446" d="M.3 .22h.56v.18H.3" />
      </pattern>
      <svg
        x={view[0]}
        y={view[1]}
        width={view[2]}
        height={view[3]}
        viewBox={view.join(" ")}
        aria-hidden="true"
      >
        <Afterglow half={side} top={-top} floor={height} />
      </svg>
      <path d={wall} fill="url(#roofs-bricks)" />
      <path d={wall} fill="url(#roofs-dusk)" />
      <Voussoirs d={`M${opening}`} thickness={0.4} />
      {[-1, 1].map((end) => (
        <g key={end} transform={`scale(${end} 1)`}>
          <g transform={`translate(${half - 0.95} ${1.25 - top})`}>
            <circle r=".48" fill="#2c3c84" stroke="#f4b478" stroke-width=".09" />
            <circle r=".23" fill="#e08c50" stroke="#f4b478" stroke-width=".24" stroke-dasharray=".11 .07" />
          </g>
          {/* A slender shaft stands against each pier. The sun catches the right one's edge. */}
          <path
            stroke="#7c303a"
            stroke-width=".06"
            fill="#f4b478"
            d={block(side + 0.2, impost, 0.28, height - impost)}
          />
          <path
            fill={end > 0 ? "#ffd084" : "#4c1e40"}
            d={block(side + 1.04, impost, 0.07, height - impost)}
          />
          <path
            fill="#f4b478"
            d={`M${side} ${impost}h1.320v.2l-.2 .18h-.56q0 .4-.2 .56h-.3L${side} ${impost + 0.4}z${block(side + 0.6, height - 0.3, 1.16, 0.3)}`}
          />
        </g>
      ))}
      <Frieze half={half} y={-top} height={0.42} />
      <Frieze half={half} y={height} height={PLINTH_HEIGHT} />
    </svg>
  );
}

/** The arch of a phone. It fits in the three rows above the rim, and only its frieze stands outside the well. */
export function SlimArch({ width, height }: Size) {
  const half = width / 2;
  const opening = lobes(half - 0.3, PIECE_LENGTH - 0.55, 0.1, 0);
  return (
    <svg
      class="slim-arch"
      aria-hidden="true"
      viewBox={`${-half} ${-PIECE_LENGTH} ${width} ${height + PIECE_LENGTH}`}
    >
      {height > 0 && (
        <>
          <path fill="#411" d={`M${opening}H${-half}V${-PIECE_LENGTH}H${half}V0z`} />
          <Frieze half={half + 0.12} y={height} height={PLINTH_HEIGHT} />
        </>
      )}
      <Voussoirs d={`M${opening}`} thickness={0.22} />
    </svg>
  );
}

/** Thin bricks set on edge along a line, between two bands of pale clay. */
function Voussoirs({ d, thickness }: { readonly d: string; readonly thickness: number }) {
  return (
    <g fill="none" stroke-linejoin="round">
      <path d={d} stroke="#3118" stroke-width={thickness + 0.24} />
      <path d={d} stroke="#ffe49a" stroke-width={thickness + 0.09} />
      <path d={d} stroke="#e08c50" stroke-width={thickness} />
      <path d={d} stroke="#a04830" stroke-width={thickness} stroke-dasharray=".1 .13" />
    </g>
  );
}

/** A frieze of Triana tiles: cobalt teeth on white, between ochre lines. */
function Frieze({ half, y, height }: Record<"half" | "y" | "height", number>) {
  const teeth = Math.round(4 * half);
  const step = half / teeth;
  return (
    <>
      <path fill="#dba" d={block(0, y, 2 * half, height)} />
      <path
        fill="#2c3c84"
        d={`M${-half} ${y + height}${`l${step} ${-height}l${step} ${height}`.repeat(teeth)}`}
      />
      <path fill="#e08c50" d={block(0, y, 2 * half, 0.1) + block(0, y + height - 0.1, 2 * half, 0.1)} />
    </>
  );
}
