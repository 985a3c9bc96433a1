// What a review learns from all of a game's faults together.

import type { Position } from "../engine/resolve.ts";
import { ANY_WELL } from "../engine/well.ts";
import type { TurningPoint } from "./review.ts";
import { hasDiagonal } from "./shapes.ts";

export type Habit = "missedDiagonals" | "missedChains" | "brokenChains" | "highStacks";

function habitOf(point: TurningPoint): Habit | null {
  switch (point.kind) {
    case "missedChain":
      return hasDiagonal(point.better) ? "missedDiagonals" : "missedChains";
    case "spoiledChain":
      return "brokenChains";
    case "lost":
    case "leftNoRoom":
    case "neared":
      return "highStacks";
    default:
      return null;
  }
}

/** Finds the habit whose faults cost most, or null if the game shows none. `costOf` is how much one fault matters. */
export function costliestHabit(
  points: readonly TurningPoint[],
  costOf: (point: TurningPoint) => number,
): { readonly habit: Habit; readonly count: number } | null {
  const totals = new Map<Habit, { count: number; cost: number }>();
  for (const point of points) {
    const habit = habitOf(point);
    const { count = 0, cost = 0 } = (habit && totals.get(habit)) || {};
    if (habit) totals.set(habit, { count: count + 1, cost: cost + costOf(point) });
  }
  const [worst] = [...totals].sort(([, one], [, other]) => other.cost - one.cost);
  return worst ? { habit: worst[0], count: worst[1].count } : null;
}

/** Each missed chain as a puzzle of one piece, longest first. */
export function missedPositions(points: readonly TurningPoint[]): Position[] {
  return points
    .filter(({ kind, observation }) => kind === "missedChain" && observation.height >= ANY_WELL.height.min)
    .sort((one, other) => other.better.steps - one.better.steps)
    .map(({ observation: { width, height, board, piece }, better: { steps } }) => ({
      width,
      height,
      board,
      level: 0,
      moves: [],
      pieces: [piece],
      goal: { kind: "chain", steps },
      title: null,
    }));
}
