import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LIMITS, type Solved } from "../../../bot/solve.ts";
import type { Position } from "../../../engine/resolve.ts";
import { positionSetup } from "../../../modes/setup.ts";
import { runJob } from "../../gameplay/bot/client.ts";

/** The editor only needs to tell one solution from many, and a low limit keeps it quick. */
const MAX_SOLUTIONS = 100;

/** Solves the position in a worker, starting again with each edit. Null where it is no puzzle. */
export function useSolver(position: Position): Solved | "solving" | "failed" | null {
  const [answer, setAnswer] = useState<{ readonly of: Position; readonly solved: Solved | "failed" } | null>(
    null,
  );
  const puzzle = useMemo(() => {
    const { goal, pieces } = position;
    return goal && pieces.length > 0 ? { ...positionSetup(position).rules, goal } : null;
  }, [position]);
  useLayoutEffect(() => {
    const hear = (solved: Solved | "failed") => setAnswer({ of: position, solved });
    return puzzle
      ? runJob(
          (bot) => bot.solve(puzzle, { ...LIMITS, solutions: MAX_SOLUTIONS }),
          hear,
          () => hear("failed"),
        )
      : undefined;
  }, [puzzle]);
  if (puzzle === null) return null;
  return answer?.of === position ? answer.solved : "solving";
}
