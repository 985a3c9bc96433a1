import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { watchSpeaker } from "./audio/speaker.ts";
import { surviveTranslation } from "./browser/translation.ts";
import { watchViewport } from "./browser/viewport.ts";
import { watchDrops } from "./files/files.ts";
import { askForLayout } from "./input/key-letters.ts";
import { watchKeyboard } from "./input/keyboard.ts";
import { watchPads } from "./input/pads.ts";
import { watchStrayTaps } from "./input/stray-presses.ts";
import { watchTouch } from "./input/touch.ts";
import { language } from "./language/current.ts";
import { keepOffline } from "./offline.ts";
import { watchAddress } from "./router/router.ts";
import { watchAppearance } from "./settings/appearance.ts";
import { watchFullScreen } from "./settings/full-screen.ts";
import { followOtherTabs } from "./settings/settings.ts";
import { historyIsOpen, openStorage } from "./storage/open.ts";
import { isListed } from "./storage/tickets.ts";

watchViewport();
watchAppearance();
watchFullScreen();
watchSpeaker();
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
render(<App />, document.body);
effect(() => {
  if (!isListed.value || !historyIsOpen.value) return undefined;
  const started = import("./online/board-sync.ts").then(
    ({ keepBoardsInSync }) => keepBoardsInSync(),
    () => undefined,
  );
  return () => started.then((stop) => stop?.());
});
watchDrops();
watchPads();
if (import.meta.env.PROD) keepOffline();
