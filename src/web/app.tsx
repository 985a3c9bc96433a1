import { useLayoutEffect } from "preact/hooks";
import { closeSettings, goBack, inSettings, openTitle, screen } from "./navigation.ts";
import { onDemand } from "./parts/on-demand.tsx";
import { GameScreen } from "./screens/game/game.tsx";
import { MatchScreen } from "./screens/match/match.tsx";
import { Refusal } from "./screens/refusal.tsx";
import { Title } from "./screens/title.tsx";

const HowToPlay = onDemand(async () => (await import("./screens/how-to-play.tsx")).HowToPlay, openTitle);
const Modes = onDemand(async () => (await import("./screens/modes.tsx")).Modes, openTitle);
const Records = onDemand(async () => (await import("./screens/records/records.tsx")).Records, openTitle);
const Viewer = onDemand(async () => (await import("./screens/viewer.tsx")).Viewer, goBack);
const Watch = onDemand(async () => (await import("./screens/watch.tsx")).Watch, openTitle);
const Review = onDemand(async () => (await import("./screens/review/review.tsx")).ReviewScreen, goBack);
const Ladder = onDemand(async () => (await import("./screens/match/ladder.tsx")).Ladder, openTitle);
const Join = onDemand(async () => (await import("./screens/match/join.tsx")).Join, openTitle);
const Puzzles = onDemand(async () => (await import("./screens/puzzles.tsx")).Puzzles, openTitle);
const Editor = onDemand(async () => (await import("./screens/editor/editor.tsx")).Editor, goBack);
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
      return current.play.match ? <MatchScreen play={current.play} /> : <GameScreen play={current.play} />;
    case "modes":
      return <Modes />;
    case "records":
      return <Records />;
    case "replay":
      return <Viewer />;
    case "review":
      return <Review />;
    case "watch":
      return <Watch />;
    case "versus":
      return <Ladder />;
    case "join":
      return <Join />;
    case "puzzles":
      return <Puzzles />;
    case "editor":
      return <Editor />;
    case "refusal":
      return <Refusal of={current.of} explain={current.explain} />;
  }
}
