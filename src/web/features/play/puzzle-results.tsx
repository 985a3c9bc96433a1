import { useState } from "preact/hooks";
import { isPuzzleGoal } from "../../../engine/rules.ts";
import type { Setup } from "../../../modes/setup.ts";
import { MODES } from "../../../modes/table.ts";
import { lensFor, replaceGame } from "../../gameplay/current-game.ts";
import type { NoHelp } from "../../gameplay/played-game.ts";
import { allGames } from "../../storage/history.ts";
import { entryAfter, entryOf } from "../../storage/lessons.ts";
import { isPassed, successesIn } from "../../storage/progress.ts";
import { Button } from "../../ui/button.tsx";
import { AcceptHint } from "../../ui/hints.tsx";
import { messages } from "../../ui/language/current.ts";
import { lessonWords, wordsOfLesson } from "../../ui/language/lessons.ts";
import { puzzleWords } from "../../ui/language/puzzle-words.ts";
import { goalInWords } from "../../ui/language/puzzles.ts";
import { showSolution } from "./hints.ts";
import type { ResultsProps } from "./results.tsx";

/** A lesson's moral once it is passed, and otherwise the task or the goal. With random pieces the moral is the advice. */
export function PuzzleOutcome({ game: { view }, ending }: ResultsProps) {
  const { game } = messages.value;
  const { course } = lessonWords.value;
  const { goal } = view.setup;
  const entry = entryOf(view.setup);
  if (entry?.lesson) {
    const { passed, tries } = successesIn(allGames(), entry);
    const hasMoral = isPassed(ending) || view.setup.mode === "drill";
    return (
      <>
        <p class="moral">{wordsOfLesson(entry.lesson, view.setup)[hasMoral ? "moral" : "task"]}</p>
        {entry.pack === "drills" && tries > 0 && (
          <p class="news">{course.rate(passed, tries, Math.round((100 * passed) / tries))}</p>
        )}
      </>
    );
  }
  return isPuzzleGoal(goal) && <p class="moral">{`${game.goal}: ${goalInWords(goal)}`}</p>;
}

export function PuzzleButtons({ game, ending }: ResultsProps) {
  const say = puzzleWords.value;
  const { results } = messages.value;
  const { setup } = game.view;
  const entry = entryOf(setup);
  const isSolved = isPassed(ending);
  const next = isSolved && entry && entryAfter(entry);
  return (
    <>
      <Button onPress={() => (next ? replaceGame(next.setup, lensFor(next)) : replaceGame(setup))}>
        {next ? say.next : isSolved ? results.playAgain : say.tryAgain}
        <AcceptHint />
      </Button>
      {next && entry.lesson && <Button onPress={() => replaceGame(setup)}>{say.tryAgain}</Button>}
      {!isSolved && MODES[setup.mode].help.hint === "solver" && <SolutionButton setup={setup} />}
    </>
  );
}

export function SolutionButton({ setup }: { readonly setup: Setup }) {
  const say = puzzleWords.value;
  const [cause, setCause] = useState<NoHelp | null>(null);
  return (
    <Button onPress={() => showSolution(setup, setCause)}>
      <span aria-live="polite">{cause ? say.noHelp[cause] : say.showSolution}</span>
    </Button>
  );
}
