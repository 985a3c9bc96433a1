import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { App, fetchAhead, loadFirstScreen, surviveTranslation, watchDrops } from "./app.tsx";
import { watchViewport } from "./browser/viewport.ts";
import { loadSoundOnFirstPress } from "./gameplay/sound-on-demand.ts";
import { askForLayout } from "./input/key-letters.ts";
import { watchKeyboard } from "./input/keyboard.ts";
import { watchPads } from "./input/pads.ts";
import { watchStrayTaps } from "./input/stray-presses.ts";
import { watchTouch } from "./input/touch.ts";
import { keepOffline } from "./offline.ts";
import { followScene } from "./scenes/scenes.ts";
import { watchAppearance } from "./storage/appearance.ts";
import { watchFullScreen } from "./storage/full-screen.ts";
import { historyIsOpen, openStorage } from "./storage/open.ts";
import { followOtherTabs } from "./storage/settings.ts";
import { isListed, isListingUnknown } from "./storage/tickets.ts";
import { followLanguage, language } from "./ui/language/current.ts";
import { watchAddress } from "./ui/router/router.ts";

watchViewport();
watchAppearance();
watchFullScreen();
loadSoundOnFirstPress();
watchKeyboard();
askForLayout();
watchTouch();
effect(() => {
  document.documentElement.lang = language.value;
});
openStorage();
followOtherTabs();
watchStrayTaps();
surviveTranslation();
watchAddress();
Promise.all([followLanguage(), followScene(), loadFirstScreen()]).then(([isHere]) => {
  document.querySelector(".not-started")?.remove();
  render(isHere ? <App /> : <NoWords />, document.body);
});
fetchAhead();
const syncsBoards = computed(() => historyIsOpen.value && (isListed.value || isListingUnknown.value));
effect(() => {
  if (!syncsBoards.value) return undefined;
  const started = import("./features/boards/board-sync.ts").then(
    ({ keepBoardsInSync }) => keepBoardsInSync(),
    () => undefined,
  );
  return () => started.then((stop) => stop?.());
});
watchDrops();
watchPads();
if (import.meta.env.PROD) keepOffline();

/** With no language fetched, it says so in both. */
function NoWords() {
  return (
    <main class="page">
      <button type="button" class="button" onClick={() => location.reload()}>
        The game did not load. Try again · <span lang="es">El juego no se ha cargado. Reintentar</span>
      </button>
    </main>
  );
}
