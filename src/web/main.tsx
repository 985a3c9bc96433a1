import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { watchAppearance } from "./appearance.ts";
import { watchSpeaker } from "./audio/speaker.ts";
import { watchFullScreen } from "./full-screen.ts";
import { askForLayout } from "./input/key-letters.ts";
import { watchKeyboard } from "./input/keyboard.ts";
import { watchPads } from "./input/pads.ts";
import { watchTouch } from "./input/touch.ts";
import { language } from "./language/current.ts";
import { listen } from "./listen.ts";
import { followHistory } from "./navigation.ts";
import { keepOffline } from "./offline.ts";
import { watchDrops } from "./records/files.ts";
import { openHistory } from "./records/history.ts";
import { openFirstScreen } from "./records/kept-games.ts";
import { watchViewport } from "./viewport.ts";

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
openFirstScreen(openHistory()).then(() => {
  // Unlike `hashchange`, this also comes when the same link is followed again.
  listen("popstate", followHistory);
  render(<App />, document.body);
  watchDrops();
  watchPads();
  if (import.meta.env.PROD) keepOffline();
});
