// Names for how one step of a chain leads to the next, and for how a chain grows. The course teaches these.

import type { Cell } from "../engine/well.ts";
import type { Trace } from "./trace.ts";
import type { ClearedJewel, WaitingChain } from "./waiting.ts";

/** In `splitColumn`, a column closes over a gap. In a `Drop` one jewel falls into line, and in a `Pair` two do. */
export type Shape = "splitColumn" | "rowDrop" | "rowPair" | "diagonalDrop" | "diagonalPair";

const LINES = [
  { across: 0, up: 1, shapes: ["splitColumn", "splitColumn"] },
  { across: 1, up: 0, shapes: ["rowDrop", "rowPair"] },
  { across: 1, up: 1, shapes: ["diagonalDrop", "diagonalPair"] },
  { across: 1, up: -1, shapes: ["diagonalDrop", "diagonalPair"] },
] as const;

/** How many cells along its line each jewel of a triple is. */
const TRIPLE = [0, 1, 2];

/** Where a jewel is as this step clears. */
function rowAt(step: number, { column, row }: Cell, cleared: readonly ClearedJewel[]): number {
  return (
    row - cleared.filter((other) => other.step < step && other.column === column && other.row < row).length
  );
}

function shapeOfStep(step: number, cleared: readonly ClearedJewel[]): Shape | undefined {
  const jewels = cleared
    .filter((jewel) => jewel.step === step)
    .map((jewel) => ({
      ...jewel,
      row: rowAt(step, jewel, cleared),
      fell: rowAt(step - 1, jewel, cleared) - rowAt(step, jewel, cleared),
    }));
  for (const first of jewels) {
    for (const { across, up, shapes } of LINES) {
      const isAt = (paces: number) => (other: typeof first) =>
        other.jewel === first.jewel &&
        other.column === first.column + paces * across &&
        other.row === first.row + paces * up;
      const falls = TRIPLE.flatMap((paces) => jewels.find(isAt(paces))?.fell ?? []);
      if (falls.length === TRIPLE.length)
        return shapes[falls.filter((fell) => fell > Math.min(...falls)).length > 1 ? 1 : 0];
    }
  }
  return undefined;
}

/** The shape of each step from the second on. */
export function shapesOf({ steps, cleared }: Pick<Trace, "steps" | "cleared">): Shape[] {
  return Array.from(
    { length: Math.max(steps - 1, 0) },
    (_, index) => shapeOfStep(index + 2, cleared) ?? [],
  ).flat();
}

/** True if any step of the chain, the first included, is a diagonal. */
export function hasDiagonal({ steps, cleared }: Trace): boolean {
  return Array.from({ length: steps }, (_, index) => shapeOfStep(index + 1, cleared)).some((shape) =>
    shape?.startsWith("diagonal"),
  );
}

/** `tail` and `head` add a step after and before the chain, `dump` leaves it alone, and `other` replaces it. */
export type Growth = "tail" | "head" | "dump" | "other";

function coloursOf({ steps, cleared }: WaitingChain): string {
  return Array.from(
    { length: steps },
    (_, index) => cleared.find(({ step }) => step === index + 1)?.jewel,
  ).join("");
}

/** Two chains are taken for the same if their steps have the same colours. */
export function growthOf(before: WaitingChain, after: WaitingChain): Growth {
  const [was, is] = [coloursOf(before), coloursOf(after)];
  if (is === was) return "dump";
  if (is.startsWith(was)) return "tail";
  return is.endsWith(was) ? "head" : "other";
}
