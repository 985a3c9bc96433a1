// The outline of a round arch with straight sides, for a scene to dress. Lengths are as in `picture.ts`.

import type { ComponentChildren } from "preact";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import type { Size } from "../../engine/well.ts";
import { ARCH_CENTRE, archBox, archRadii } from "../render/arch-shape.ts";
import type { Picture } from "./picture.ts";

type ArchProps = Size & { readonly children: ComponentChildren };

/** A path up one side, over the arch and down the other, `out` cells outside the opening. */
export function archLine({ width, height }: Size, out: number): string {
  const { x, y } = archRadii(width);
  return `M${-x - out} ${height}V${-ARCH_CENTRE}a${x + out} ${y + out} 0 0 1 ${2 * (x + out)} 0V${height}`;
}

/** The view through the opening, with the children over it. */
export function RoundArch({ View, children, ...size }: ArchProps & Pick<Picture, "View">) {
  const { half, top, viewBox, style } = archBox(size);
  const id = `round-arch-${size.width}-${size.height}`;
  return (
    <svg class="arch" aria-hidden="true" overflow="visible" viewBox={viewBox} style={style}>
      <clipPath id={id}>
        <path d={archLine(size, 0.2)} />
      </clipPath>
      <g clip-path={`url(#${id})`}>
        <View half={half} top={-top} floor={size.height} />
      </g>
      {children}
    </svg>
  );
}

/** Covers the well and the rows above its rim. */
export function OverWell({ width, height, children, name }: ArchProps & { readonly name: string }) {
  return (
    <svg
      class={name}
      aria-hidden="true"
      viewBox={`${-width / 2} ${-PIECE_LENGTH} ${width} ${height + PIECE_LENGTH}`}
    >
      {children}
    </svg>
  );
}

/** A gradient from top to foot, or from left to right, through evenly spaced colours. */
export function Gradient({ id, colours, across }: { id: string; colours: string; across?: boolean }) {
  return (
    <linearGradient id={id} x2={across ? 1 : 0} y2={across ? 0 : 1}>
      {colours.split(" ").map((colour, index, all) => (
        <stop key={colour} offset={index / (all.length - 1)} stop-color={colour} />
      ))}
    </linearGradient>
  );
}
