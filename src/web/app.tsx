import { useLayoutEffect } from "preact/hooks";
import { closeSettings, inSettings, openTitle, screen } from "./navigation.ts";
import { onDemand } from "./parts/on-demand.tsx";
import { BadLink } from "./screens/bad-link.tsx";
import { GameScreen } from "./screens/game/game.tsx";
import { Title } from "./screens/title.tsx";

const HowToPlay = onDemand(async () => (await import("./screens/how-to-play.tsx")).HowToPlay, openTitle);
const Settings = onDemand(
  async () => (await import("./screens/settings/settings.tsx")).SettingsScreen,
  closeSettings,
);

export function App() {
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [screen.value.kind, inSettings.value]);
  return (
    <>
      <div hidden={inSettings.value}>
        <Screen />
      </div>
      {inSettings.value && <Settings />}
    </>
  );
}

function Screen() {
  const current = screen.value;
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
