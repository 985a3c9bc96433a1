import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { createChunk, whenQuiet } from "./browser/chunk.ts";
import { listen } from "./browser/listen.ts";
import { chooseLanguage, language, languageFailed, messages, prefetchLanguages } from "./language/current.ts";
import type { ScreenName } from "./router/address.ts";
import { entry } from "./router/browser-history.ts";
import { currentNotes } from "./router/notes.ts";
import { Refused } from "./router/refusal.ts";
import { currentScreen, link, replayReader } from "./router/router.ts";
import { GameScreen, PlayedMatch } from "./screens/game/game.tsx";
import { Title } from "./screens/title/title.tsx";
import { allGames } from "./storage/history.ts";
import { NotLoaded, NotLoadedDialog } from "./ui/not-loaded.tsx";
import { notice } from "./ui/notice.ts";
import { Loading, screenOnDemand } from "./ui/on-demand.tsx";
import { Refusal } from "./ui/refusal.tsx";

const SCREENS: Record<ScreenName, FunctionComponent & { readonly prefetch?: () => void }> = {
  unpacking: Unpacking,
  title: Title,
  game: GameScreen,
  refusal: RefusalScreen,
  help: screenOnDemand(async () => (await import("./screens/how-to-play/how-to-play.tsx")).HowToPlay),
  learn: screenOnDemand(async () => (await import("./screens/learn/learn.tsx")).Learn),
  course: screenOnDemand(async () => (await import("./screens/course/course.tsx")).Course),
  missed: screenOnDemand(async () => (await import("./screens/missed/missed.tsx")).Missed),
  boards: screenOnDemand(async () => (await import("./screens/boards/boards.tsx")).Boards),
  modes: screenOnDemand(async () => (await import("./screens/modes/modes.tsx")).Modes),
  records: screenOnDemand(async () => (await import("./screens/records/records.tsx")).Records),
  replay: screenOnDemand(async () => (await import("./screens/viewer/viewer.tsx")).Viewer),
  watch: screenOnDemand(async () => (await import("./screens/watch/watch.tsx")).Watch),
  review: screenOnDemand(async () => (await import("./screens/review/review.tsx")).ReviewScreen),
  versus: screenOnDemand(async () => (await import("./screens/versus/ladder.tsx")).Ladder),
  join: screenOnDemand(async () => (await import("./screens/versus/join.tsx")).Join),
  room: screenOnDemand(async () => (await import("./screens/room/room.tsx")).RoomScreen),
  queue: screenOnDemand(async () => (await import("./screens/queue/queue.tsx")).Queue),
  profile: screenOnDemand(async () => (await import("./screens/profile/profile.tsx")).ProfileScreen),
  puzzles: screenOnDemand(async () => (await import("./screens/puzzles/puzzles.tsx")).Puzzles),
  editor: screenOnDemand(async () => (await import("./screens/editor/editor.tsx")).Editor),
  shelf: screenOnDemand(async () => (await import("./screens/shelf/shelf.tsx")).Shelf),
  settings: screenOnDemand(async () => (await import("./screens/settings/settings.tsx")).SettingsScreen),
};

const outcomes = createChunk(() => import("./online/outcomes.ts"));

/** True if the history has an online match whose end this browser has not seen. */
const lacksOutcome = computed(() => allGames().some(({ online }) => online?.outcome === null));

/** Completes the history from the server. Its code is fetched only if there is something to ask. */
function MissingOutcomes() {
  const isNeeded = lacksOutcome.value;
  const loaded = outcomes.content.value;
  useLayoutEffect(() => {
    if (!isNeeded) return undefined;
    outcomes.load();
    return loaded?.fetchMissingOutcomes();
  }, [isNeeded, loaded]);
  return null;
}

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
      {languageFailed.value && <NotLoaded onBack={() => chooseLanguage(language.peek())} />}
      <NotLoadedDialog />
      <MissingOutcomes />
    </>
  );
}

/** The screens that the title's buttons open, and those that these lead to most. The online ones are not among them. */
const NEAR_TITLE = ["versus", "learn", "modes", "records", "settings", "puzzles"] as const;

/** Fetches a screen as its button gets the focus or the pointer, and the nearest ones once the page is quiet. */
export function fetchAhead(): void {
  const screens: Partial<Record<string, (typeof SCREENS)[ScreenName]>> = SCREENS;
  function prefetchUnder({ target }: Event): void {
    const button = target instanceof Element ? target.closest("button") : null;
    screens[button?.dataset.opens ?? button?.dataset.name ?? ""]?.prefetch?.();
  }
  listen("focusin", prefetchUnder);
  listen("pointerover", prefetchUnder);
  currentScreen.subscribe((screen) => screen === "versus" && PlayedMatch.prefetch());
  whenQuiet().then(() => {
    for (const name of NEAR_TITLE) SCREENS[name].prefetch?.();
    prefetchLanguages();
  });
}

function Unpacking() {
  useLayoutEffect(() => void replayReader.load(), []);
  return replayReader.hasFailed.value ? <NotLoaded /> : <Loading />;
}

function RefusalScreen() {
  const shared = link.value;
  if (shared.kind === "unreadable") return <Refusal of="link" cause={shared.explain(messages.value)} />;
  const refused = currentNotes().read("refused", Refused);
  return refused ? <Refusal {...refused} /> : <Title />;
}
