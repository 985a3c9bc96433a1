import { Button } from "../../ui/button.tsx";
import { ControlList } from "../../ui/hints.tsx";
import { Jewels } from "../../ui/jewels.tsx";
import { messages } from "../../ui/language/current.ts";
import { puzzleWords } from "../../ui/language/puzzle-words.ts";
import { Menu } from "../../ui/menu.tsx";
import { goBack, openScreen } from "../../ui/router/router.ts";
import { HELP_PICTURES, howToPlayWords } from "./words.ts";

export function HowToPlay() {
  const howToPlay = howToPlayWords.value;
  const puzzles = puzzleWords.value;
  const { title, back } = messages.value;
  return (
    <main class="page">
      <div class="how-to-play">
        <h1>{title.howToPlay}</h1>
        {(["lines", "chains", "magic", "rim"] as const).map((topic) => (
          <section key={topic} class={`panel topic ${topic}`}>
            <div class="picture">
              <Jewels rows={HELP_PICTURES[topic]} size={1.7} />
            </div>
            <h2>{howToPlay[topic]}</h2>
            <p>{howToPlay[`${topic}Text`]}</p>
          </section>
        ))}
        <section class="panel controls">
          <h2>{howToPlay.controls}</h2>
          <ControlList />
        </section>
        <Menu onBack={goBack}>
          <div class="button-row" data-row>
            <Button name="lessons" onPress={() => openScreen("puzzles")}>
              {puzzles.packs.lessons}
            </Button>
            <Button first onPress={goBack}>
              {back}
            </Button>
          </div>
        </Menu>
      </div>
    </main>
  );
}
