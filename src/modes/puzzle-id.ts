import { hashOf } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";

/** A puzzle's id comes from its contents, so progress outlasts a new order of the packs. It is stored, and may never change. */
export function puzzleIdOf({ width, height, board, pieces, goal }: Rules): string | null {
  if (goal === null) return null;
  const steps = goal.kind === "chain" ? goal.steps : 0;
  return hashOf([width, height, board.join("/"), pieces.join("/"), steps].join(" ")).toString(36);
}
