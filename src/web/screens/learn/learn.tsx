import { openGame } from "../../game/current-game.ts";
import { messages } from "../../language/current.ts";
import { catalogue, solvedIn } from "../../puzzles/catalogue.ts";
import { goBack, goTo, openScreen } from "../../router/router.ts";
import { chosenSetup } from "../../settings/chosen-setup.ts";
import { allGames } from "../../storage/history.ts";
import { Button } from "../../ui/button.tsx";
import { Menu } from "../../ui/menu.tsx";
import { ModeCard } from "../../ui/mode-card.tsx";

export function Learn() {
  const { title, learn: say, puzzles, coach, modes, moreModes, editor, back } = messages.value;
  const solved = solvedIn(allGames());
  const progress = (isLesson: boolean) => {
    const entries = catalogue().filter(({ lesson }) => (lesson !== null) === isLesson);
    return puzzles.progress(entries.filter(({ id }) => solved.has(id)).length, entries.length);
  };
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
            remark={progress(true)}
            onPress={() => goTo({ screen: "puzzles", pack: "lessons" })}
          />
          <ModeCard
            name="puzzles"
            picture="puzzle"
            label={puzzles.heading}
            about={say.aboutPuzzles}
            remark={progress(false)}
            onPress={() => openScreen("puzzles")}
          />
          <ModeCard
            name="practice"
            picture="practice"
            label={modes.practice}
            about={moreModes.about.practice}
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
