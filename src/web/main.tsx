import { effect } from "@preact/signals";
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { watchHeldKeys } from "./input/held-keys.ts";
import { learnKeyLetters } from "./input/key-letters.ts";
import { language } from "./language/current.ts";
import { listen } from "./listen.ts";
import { followLink, screen } from "./navigation.ts";
import { BadLink } from "./screens/bad-link.tsx";
import { GameScreen } from "./screens/game.tsx";
import { HowToPlay } from "./screens/how-to-play.tsx";
import { Title } from "./screens/title.tsx";
import { watchViewport } from "./viewport.ts";

function App() {
  const current = screen.value;
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [current.kind]);
  switch (current.kind) {
    case "title":
      return <Title focus={current.focus} />;
    case "howToPlay":
      return <HowToPlay />;
    case "game":
      return <GameScreen play={current.play} />;
    case "badLink":
      return <BadLink explain={current.explain} />;
  }
}

watchViewport();
watchHeldKeys();
learnKeyLetters();
effect(() => {
  document.documentElement.lang = language.value;
});
// Unlike `hashchange`, this also comes when the same link is followed again.
listen("popstate", followLink);
followLink();
render(<App />, document.body);
