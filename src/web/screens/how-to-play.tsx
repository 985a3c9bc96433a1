import { messages } from "../language/current.ts";
import { openPage, openTitle } from "../navigation.ts";
import { Button } from "../parts/button.tsx";
import { ControlList } from "../parts/hints.tsx";
import { Jewels } from "../parts/jewels.tsx";
import { Menu } from "../parts/menu.tsx";
import { PICTURES } from "./how-to-play-pictures.ts";

export function HowToPlay() {
  const { howToPlay, title, puzzles, back } = messages.value;
  return (
    <main class="page">
      <div class="how-to-play">
        <h1>{title.howToPlay}</h1>
        {(["lines", "chains", "magic", "rim"] as const).map((topic) => (
          <section key={topic} class={`panel topic ${topic}`}>
            <div class="picture">
              <Jewels rows={PICTURES[topic]} size={1.7} />
            </div>
            <h2>{howToPlay[topic]}</h2>
            <p>{howToPlay[`${topic}Text`]}</p>
          </section>
        ))}
        <section class="panel controls">
          <h2>{howToPlay.controls}</h2>
          <ControlList />
        </section>
        <Menu onBack={openTitle}>
          <div class="button-row" data-row>
            <Button onPress={() => openPage("puzzles")}>{puzzles.packs.lessons}</Button>
            <Button first onPress={openTitle}>
              {back}
            </Button>
          </div>
        </Menu>
      </div>
    </main>
  );
}
