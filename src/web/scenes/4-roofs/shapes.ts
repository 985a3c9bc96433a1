// Path data that several parts of the picture are made of.

import { listOf } from "../../../engine/lists.ts";

/** One path of `count` parts. */
export function repeat(count: number, part: (index: number) => string): string {
  return listOf(count, part).join("");
}

/** An upright rectangle, from the middle of its top. */
export function block(x: number, y: number, width: number, height: number): string {
  return `M${x - width / 2} ${y}h${width}v${height}h${-width}z`;
}

/** A row of round-headed openings, centred on `x`, whose arches spring at `y`. */
export function arcade(x: number, y: number, width: number, height: number, count = 1, step = 0): string {
  return repeat(
    count,
    (index) =>
      `M${x + (index - (count - 1) / 2) * step - width / 2} ${y}a1 1 0 0 1 ${width} 0v${height}h${-width}z`,
  );
}
