import { useState } from "preact/hooks";
import { messages } from "../../language/current.ts";
import { goalInWords } from "../../language/puzzles.ts";
import { openGame } from "../../navigation.ts";
import { Button } from "../../parts/button.tsx";
import { AcceptHint } from "../../parts/hints.tsx";
import type { Play } from "../../play/play.ts";
import type { NoHelp } from "../../play/player.ts";
import { entryAfter, entryOf } from "../../puzzles/catalogue.ts";
import { showSolution } from "../../puzzles/help.ts";

/** A lesson's moral once it is solved, and otherwise the goal. */
export function PuzzleOutcome({ play: { setup, ending } }: { readonly play: Play }) {
  const { puzzles, game } = messages.value;
  const { goal } = setup.rules;
  const lesson = entryOf(setup)?.lesson;
  if (lesson && ending.value === "solved") return <p class="moral">{puzzles.lessons[lesson.name].moral}</p>;
  return goal && <p class="moral">{`${game.goal}: ${goalInWords(goal)}`}</p>;
}

export function PuzzleButtons({ play }: { readonly play: Play }) {
  const { puzzles: say, results } = messages.value;
  const entry = entryOf(play.setup);
  const isSolved = play.ending.value === "solved";
  const next = isSolved && entry && entryAfter(entry);
  return (
    <>
      <Button onPress={() => openGame(next ? next.setup : play.setup)}>
        {next ? say.next : isSolved ? results.playAgain : say.tryAgain}
        <AcceptHint />
      </Button>
      {!isSolved && <SolutionButton play={play} />}
    </>
  );
}

export function SolutionButton({ play }: { readonly play: Play }) {
  const say = messages.value.puzzles;
  const [cause, setCause] = useState<NoHelp | null>(null);
  return (
    <Button onPress={() => showSolution(play, setCause)}>
      <span aria-live="polite">{cause ? say.noHelp[cause] : say.showSolution}</span>
    </Button>
  );
}
