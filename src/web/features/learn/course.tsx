import { useMemo } from "preact/hooks";
import { resolve } from "../../../engine/resolve.ts";
import { openEntry } from "../../gameplay/current-game.ts";
import { COURSE_ENTRIES, DRILL_ENTRIES } from "../../gameplay/lesson-catalogue.ts";
import { allGames } from "../../storage/history.ts";
import type { Entry } from "../../storage/lessons.ts";
import { solvedIn, successesIn } from "../../storage/progress.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { messages } from "../../ui/language/current.ts";
import { lessonWords, wordsOfLesson } from "../../ui/language/lessons.ts";
import { puzzleWords } from "../../ui/language/puzzle-words.ts";
import { Menu } from "../../ui/menu.tsx";
import { goBack } from "../../ui/router/router.ts";
import { Thumbnail } from "../../ui/thumbnail.tsx";

/** The lessons on building chains, each with its three stages, and then the drills. */
export function Course() {
  const say = lessonWords.value.course;
  const puzzles = puzzleWords.value;
  const { back } = messages.value;
  const solved = solvedIn(allGames());
  const next = COURSE_ENTRIES.find(({ id }) => !solved.has(id));
  const lessons = COURSE_ENTRIES.filter(({ lesson }) => lesson?.stage === "outline");
  return (
    <main class="page settings-page">
      <div class="panel settings course">
        <h1>{say.heading}</h1>
        <p class="note">
          {puzzles.progress(COURSE_ENTRIES.filter(({ id }) => solved.has(id)).length, COURSE_ENTRIES.length)}
        </p>
        <ol class="note stages">
          {Object.values(say.stages).map((stage, index) => (
            <li key={stage}>
              <strong>{index + 1}</strong> {stage}
            </li>
          ))}
        </ol>
        <Menu onBack={goBack}>
          <ol class="games">
            {lessons.map((first) => (
              <li key={first.id} class="course-lesson" data-row>
                <LessonPicture entry={first} />
                <strong>{first.lesson && wordsOfLesson(first.lesson, first.setup).shape}</strong>
                {COURSE_ENTRIES.filter(({ lesson }) => lesson?.name === first.lesson?.name).map(
                  (entry, stage) => (
                    <button
                      key={entry.id}
                      type="button"
                      class={solved.has(entry.id) ? "button icon-button solved" : "button icon-button"}
                      aria-label={`${stage + 1}. ${entry.name()}${solved.has(entry.id) ? `, ${puzzles.solved}` : ""}`}
                      title={entry.name()}
                      data-first={entry === next}
                      data-name={entry.id}
                      onClick={() => openEntry(entry)}
                    >
                      {solved.has(entry.id) ? <Icon name="tick" /> : stage + 1}
                    </button>
                  ),
                )}
              </li>
            ))}
          </ol>
          <h2 class="label">{say.drills}</h2>
          <div class="tiles" data-row>
            {DRILL_ENTRIES.map((entry) => (
              <Drill key={entry.id} entry={entry} />
            ))}
          </div>
          <div class="foot">
            <Button onPress={goBack}>{back}</Button>
          </div>
        </Menu>
      </div>
    </main>
  );
}

/** The shape once it is built, with the lesson's last piece still to come. */
function LessonPicture({ entry: { setup, lesson } }: { readonly entry: Entry }) {
  const board = useMemo(
    () =>
      resolve({
        ...setup.rules,
        goal: null,
        level: 0,
        title: null,
        moves: lesson?.outline?.slice(0, -1) ?? [],
      }).board,
    [setup],
  );
  return <Thumbnail board={board} width={setup.rules.width} side={3.3} />;
}

function Drill({ entry }: { readonly entry: Entry }) {
  const { passed, tries } = successesIn(allGames(), entry);
  const { goal } = entry.setup;
  return (
    <button
      type="button"
      class={passed > 0 ? "button drill solved" : "button drill"}
      title={entry.name()}
      data-name={entry.id}
      onClick={() => openEntry(entry)}
    >
      <span class="unseen">{entry.name()}</span>
      <strong aria-hidden="true">×{goal?.kind === "chain" && goal.steps}</strong>
      <small>
        {tries > 0 ? lessonWords.value.course.rate(passed, tries, Math.round((100 * passed) / tries)) : "–"}
      </small>
    </button>
  );
}
