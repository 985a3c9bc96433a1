import { messages } from "../language/current.ts";
import { openTitle } from "../navigation.ts";
import { Jewels } from "../parts/jewels.tsx";
import { KeyList } from "../parts/keys.tsx";
import { Menu } from "../parts/menu.tsx";
import { PICTURES } from "./how-to-play-pictures.ts";

export function HowToPlay() {
  const { howToPlay, title } = messages.value;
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
        <section class="panel keys">
          <h2>{howToPlay.keys}</h2>
          <KeyList />
        </section>
        <Menu onEscape={openTitle}>
          <button type="button" class="button" onClick={openTitle}>
            {howToPlay.back}
          </button>
        </Menu>
      </div>
    </main>
  );
}
