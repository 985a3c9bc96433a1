import type { Position } from "../../../engine/resolve.ts";
import { storageFault } from "../../storage/write-queue.ts";
import { puzzleWords } from "../../ui/language/puzzle-words.ts";
import type { Frame } from "./frames.ts";
import type { useSolver } from "./use-solver.ts";
import { editorWords } from "./words.ts";

interface VerdictProps {
  readonly position: Position;
  readonly solved: ReturnType<typeof useSolver>;
  /** The step on show, if the chain is being stepped through. */
  readonly frame: Frame | undefined;
}

export function Verdict({ position: { moves }, solved, frame }: VerdictProps) {
  const say = editorWords.value;
  const lines = [
    frame ? (frame.step ? say.step(frame.step.number, frame.step.jewels) : say.still) : verdictOn(solved),
    moves.length > 0 && say.movesFirst(moves.length),
    storageFault.value && say.notSaved,
  ];
  return (
    <p class="verdict" role="status">
      {lines.filter(Boolean).join(" · ")}
    </p>
  );
}

function verdictOn(solved: VerdictProps["solved"]): string {
  const say = editorWords.value;
  const puzzles = puzzleWords.value;
  if (solved === null) return say.needs;
  if (typeof solved === "string") return solved === "solving" ? say.solving : puzzles.noHelp.failed;
  const { length } = solved.solutions;
  if (solved.limit) return length > 0 ? say.verdicts.more(length) : puzzles.noHelp.tooLarge;
  return [puzzles.noHelp.none, say.verdicts.one][length] ?? say.verdicts.many(length);
}
