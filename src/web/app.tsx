import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { messages } from "./language/current.ts";
import type { ScreenName } from "./router/address.ts";
import { entry } from "./router/browser-history.ts";
import { currentNotes } from "./router/notes.ts";
import { Refused } from "./router/refusal.ts";
import { currentScreen, link } from "./router/router.ts";
import { GameScreen } from "./screens/game/game.tsx";
import { Title } from "./screens/title/title.tsx";
import { notice } from "./ui/notice.ts";
import { onDemand } from "./ui/on-demand.tsx";
import { Refusal } from "./ui/refusal.tsx";

const SCREENS: Record<ScreenName, ComponentType> = {
  title: Title,
  game: GameScreen,
  refusal: RefusalScreen,
  help: onDemand(async () => (await import("./screens/how-to-play/how-to-play.tsx")).HowToPlay),
  learn: onDemand(async () => (await import("./screens/learn/learn.tsx")).Learn),
  boards: onDemand(async () => (await import("./screens/boards/boards.tsx")).Boards),
  modes: onDemand(async () => (await import("./screens/modes/modes.tsx")).Modes),
  records: onDemand(async () => (await import("./screens/records/records.tsx")).Records),
  replay: onDemand(async () => (await import("./screens/viewer/viewer.tsx")).Viewer),
  watch: onDemand(async () => (await import("./screens/watch/watch.tsx")).Watch),
  review: onDemand(async () => (await import("./screens/review/review.tsx")).ReviewScreen),
  versus: onDemand(async () => (await import("./screens/versus/ladder.tsx")).Ladder),
  join: onDemand(async () => (await import("./screens/versus/join.tsx")).Join),
  room: onDemand(async () => (await import("./screens/room/room.tsx")).RoomScreen),
  queue: onDemand(async () => (await import("./screens/queue/queue.tsx")).Queue),
  profile: onDemand(async () => (await import("./screens/profile/profile.tsx")).ProfileScreen),
  puzzles: onDemand(async () => (await import("./screens/puzzles/puzzles.tsx")).Puzzles),
  editor: onDemand(async () => (await import("./screens/editor/editor.tsx")).Editor),
  shelf: onDemand(async () => (await import("./screens/shelf/shelf.tsx")).Shelf),
  settings: onDemand(async () => (await import("./screens/settings/settings.tsx")).SettingsScreen),
};

/** Shows the screen that the address names. Each entry in the browser's history gets a fresh one. */
export function App() {
  const { key } = entry.value;
  const Screen = SCREENS[currentScreen.value];
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [key]);
  const Notice = notice.value;
  return (
    <>
      <Screen key={key} />
      {Notice && <Notice />}
    </>
  );
}

function RefusalScreen() {
  const shared = link.value;
  if (shared.kind === "unreadable") return <Refusal of="link" cause={shared.explain(messages.value)} />;
  const refused = currentNotes().read("refused", Refused);
  return refused ? <Refusal {...refused} /> : <Title />;
}
