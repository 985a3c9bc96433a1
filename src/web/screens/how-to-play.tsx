import { messages } from "../language/current.ts";
import { openTitle } from "../navigation.ts";
import { Button } from "../parts/button.tsx";
import { ControlList } from "../parts/hints.tsx";
import { Jewels } from "../parts/jewels.tsx";
import { Menu } from "../parts/menu.tsx";
import { PICTURES } from "./how-to-play-pictures.ts";

export function HowToPlay() {
  const { howToPlay, title, back } = messages.value;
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
          <Button onPress={openTitle}>{back}</Button>
        </Menu>
      </div>
    </main>
  );
}
