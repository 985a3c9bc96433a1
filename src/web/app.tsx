import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { createChunk, whenQuiet } from "./browser/chunk.ts";
import { listen } from "./browser/events.ts";
import { GameScreen, MatchScreen } from "./features/play/play.tsx";
import { Backdrop } from "./scenes/surroundings.tsx";
import { allGames } from "./storage/history.ts";
import { chooseLanguage, language, languageFailed, prefetchLanguages } from "./ui/language/current.ts";
import { NotLoaded, NotLoadedDialog } from "./ui/not-loaded.tsx";
import { notice } from "./ui/notice.ts";
import { componentOf, Loading, screenOnDemand } from "./ui/on-demand.tsx";
import { Refusal } from "./ui/refusal.tsx";
import type { ScreenName } from "./ui/router/address.ts";
import { entry } from "./ui/router/browser-history.ts";
import { currentNotes } from "./ui/router/notes.ts";
import { openRefusal, Refused } from "./ui/router/refusal.ts";
import { currentScreen, LINK_READERS, link } from "./ui/router/router.ts";

const titleChunk = createChunk<FunctionComponent>(
  async () => (await import("./features/title/title.tsx")).Title,
);
const Title = componentOf(titleChunk, () => <Loading />);

/** A visit that starts at the title waits for its code. A link to a game does not need it. */
export async function loadFirstScreen(): Promise<void> {
  if (currentScreen.peek() === "title") await titleChunk.load();
}

const SCREENS: Record<ScreenName, FunctionComponent & { readonly prefetch?: () => void }> = {
  unpacking: Unpacking,
  title: Title,
  game: GameScreen,
  refusal: RefusalScreen,
  help: screenOnDemand(async () => (await import("./features/learn/how-to-play.tsx")).HowToPlay),
  learn: screenOnDemand(async () => (await import("./features/learn/learn.tsx")).Learn),
  course: screenOnDemand(async () => (await import("./features/learn/course.tsx")).Course),
  missed: screenOnDemand(async () => (await import("./features/learn/missed.tsx")).Missed),
  boards: screenOnDemand(async () => (await import("./features/boards/boards.tsx")).Boards),
  modes: screenOnDemand(async () => (await import("./features/modes/modes.tsx")).Modes),
  records: screenOnDemand(async () => (await import("./features/records/records.tsx")).Records),
  replay: screenOnDemand(async () => (await import("./features/replay/viewer.tsx")).Viewer),
  watch: screenOnDemand(async () => (await import("./features/replay/watch.tsx")).Watch),
  review: screenOnDemand(async () => (await import("./features/review/review.tsx")).ReviewScreen),
  versus: screenOnDemand(async () => (await import("./features/versus/ladder.tsx")).Ladder),
  join: screenOnDemand(async () => (await import("./features/versus/join.tsx")).Join),
  room: screenOnDemand(async () => (await import("./features/online/room.tsx")).RoomScreen),
  queue: screenOnDemand(async () => (await import("./features/online/queue.tsx")).Queue),
  profile: screenOnDemand(async () => (await import("./features/online/profile.tsx")).ProfileScreen),
  puzzles: screenOnDemand(async () => (await import("./features/learn/puzzles.tsx")).Puzzles),
  editor: screenOnDemand(async () => (await import("./features/editor/editor.tsx")).Editor),
  shelf: screenOnDemand(async () => (await import("./features/editor/shelf.tsx")).Shelf),
  settings: screenOnDemand(async () => (await import("./features/settings/settings.tsx")).SettingsScreen),
};

const outcomes = createChunk(() => import("./features/online/outcomes.ts"));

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
      <Backdrop />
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
  currentScreen.subscribe((screen) => screen === "versus" && MatchScreen.prefetch());
  whenQuiet().then(() => {
    Title.prefetch();
    for (const name of NEAR_TITLE) SCREENS[name].prefetch?.();
    prefetchLanguages();
  });
}

function Unpacking() {
  const shared = link.value;
  return shared.kind === "packed" && LINK_READERS[shared.needs].hasFailed.value ? <NotLoaded /> : <Loading />;
}

const LinkRefusal = screenOnDemand(async () => (await import("./ui/link-refusal.tsx")).LinkRefusal);

function RefusalScreen() {
  const shared = link.value;
  if (shared.kind === "unreadable") return <LinkRefusal explain={shared.explain} />;
  const refused = currentNotes().read("refused", Refused);
  return refused ? <Refusal {...refused} /> : <Title />;
}

const files = createChunk(() => import("./features/records/open-file.ts"));

/** A file that is dropped on the page is opened. */
export function watchDrops(): void {
  const holdsFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");
  listen("dragover", (event) => {
    if (!holdsFile(event)) return;
    event.preventDefault();
    files.load();
  });
  listen("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (file === undefined) return;
    event.preventDefault();
    const loaded = await files.load();
    if (loaded) loaded.openFile(file);
    else openRefusal("file", (say) => say.notLoaded.advice);
  });
}

// A browser's Translate swaps each text node for a <font>. Preact goes on writing to the node that was taken out.

/** When such a node changes, this puts it back, and the browser translates it again. */
export function surviveTranslation(): void {
  const standIns = new WeakMap<Node, Node>();

  const changes = new MutationObserver((records) => {
    for (const { target } of records) {
      const standIn = standIns.get(target);
      standIn?.parentNode?.replaceChild(target, standIn);
    }
  });

  new MutationObserver((records) => {
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      const fonts = [previousSibling, nextSibling].filter((node) => node?.nodeName === "FONT");
      for (const [index, node] of [...removedNodes].entries()) {
        const standIn = addedNodes[index] ?? fonts[0];
        if (!(node instanceof Text) || !standIn) continue;
        standIns.set(node, standIn);
        changes.observe(node, { characterData: true });
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}
