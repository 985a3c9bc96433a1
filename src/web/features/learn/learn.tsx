import { openGame } from "../../gameplay/current-game.ts";
import { COURSE_ENTRIES, PUZZLES } from "../../gameplay/lesson-catalogue.ts";
import { chosenSetup } from "../../storage/chosen-options.ts";
import { allGames } from "../../storage/history.ts";
import type { Entry } from "../../storage/lessons.ts";
import { missedChains } from "../../storage/missed.ts";
import { solvedIn } from "../../storage/progress.ts";
import { Button } from "../../ui/button.tsx";
import { messages } from "../../ui/language/current.ts";
import { lessonWords } from "../../ui/language/lessons.ts";
import { puzzleWords } from "../../ui/language/puzzle-words.ts";
import { Menu } from "../../ui/menu.tsx";
import { ModeCard } from "../../ui/mode-card.tsx";
import { goBack, goTo, openScreen } from "../../ui/router/router.ts";
import { editorWords } from "../editor/words.ts";
import { aboutModes } from "../modes/words.ts";
import { learnWords } from "./words.ts";

export function Learn() {
  const say = learnWords.value;
  const editor = editorWords.value;
  const { course } = lessonWords.value;
  const puzzles = puzzleWords.value;
  const { title, coach, modes, back } = messages.value;
  const solved = solvedIn(allGames());
  const progress = (all: readonly Entry[]) =>
    puzzles.progress(all.filter(({ id }) => solved.has(id)).length, all.length);
  const missed = missedChains().length;
  return (
    <main class="page">
      <div class="modes two-columns">
        <h1>{title.learn}</h1>
        <Menu onBack={goBack}>
          <ModeCard
            name="help"
            picture="help"
            label={title.howToPlay}
            about={say.aboutHelp}
            onPress={() => openScreen("help")}
          />
          <ModeCard
            name="lessons"
            picture="learn"
            label={puzzles.packs.lessons}
            about={say.aboutLessons}
            remark={progress(PUZZLES.filter(({ lesson }) => lesson))}
            onPress={() => goTo({ screen: "puzzles", pack: "lessons" })}
          />
          <ModeCard
            name="course"
            picture="chain"
            label={course.heading}
            about={course.about}
            remark={progress(COURSE_ENTRIES)}
            onPress={() => openScreen("course")}
          />
          <ModeCard
            name="missed"
            picture="missed"
            label={course.missed}
            about={say.aboutMissed}
            remark={missed > 0 ? course.toSolve(missed) : undefined}
            onPress={() => openScreen("missed")}
          />
          <ModeCard
            name="puzzles"
            picture="puzzle"
            label={puzzles.heading}
            about={say.aboutPuzzles}
            remark={progress(PUZZLES.filter(({ lesson }) => !lesson))}
            onPress={() => openScreen("puzzles")}
          />
          <ModeCard
            name="practice"
            picture="practice"
            label={modes.practice}
            about={aboutModes.value.practice}
            onPress={() => openGame(chosenSetup("practice"))}
          />
          <ModeCard
            name="watch"
            picture="watch"
            label={coach.watch}
            about={coach.aboutWatch}
            onPress={() => openScreen("watch")}
          />
          <ModeCard
            name="editor"
            picture="editor"
            label={editor.heading}
            about={say.aboutEditor}
            onPress={() => openScreen("editor")}
          />
          <Button onPress={goBack}>{back}</Button>
        </Menu>
      </div>
    </main>
  );
}
