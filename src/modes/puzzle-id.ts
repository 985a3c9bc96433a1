import { hashOf } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";

/** By what is in it, so that progress outlasts any new order of the packs. It is stored, so it may never change. */
export function puzzleIdOf({ width, height, board, pieces, goal }: Rules): string | null {
  if (goal === null) return null;
  const steps = goal.kind === "chain" ? goal.steps : 0;
  return hashOf([width, height, board.join("/"), pieces.join("/"), steps].join(" ")).toString(36);
}
