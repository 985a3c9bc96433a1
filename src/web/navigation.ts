import { signal } from "@preact/signals";
import { linkLanguage } from "./language/current.ts";
import { type Explain, parseLink } from "./link.ts";
import { createPlay, type Play, pause } from "./play/play.ts";
import type { Setup } from "./play/setup.ts";

/** The entries of the title's menu. The one that was left by has the focus on the way back. */
export type TitleEntry = "classic" | "arcade" | "howToPlay";

type Screen =
  | { readonly kind: "title"; readonly focus: TitleEntry }
  | { readonly kind: "howToPlay" }
  | { readonly kind: "game"; readonly play: Play }
  | { readonly kind: "badLink"; readonly explain: Explain };

// The states of the page's own entries in the browser's history. A link that has just been followed has none.
const AT_TITLE = "at the title";
const PAST_TITLE = "past the title";
const IN_SETTINGS = "in the settings";

export const screen = signal<Screen>({ kind: "title", focus: "classic" });

/** The settings open over a screen, which waits for them. */
export const inSettings = signal(false);

/** The address that the screen belongs to. */
let address = "";
let isGoingBack = false;

function show(next: Screen): void {
  address = location.href;
  screen.value = next;
}

/** Gives what comes next its own entry in the history, so that the browser's Back comes here and not away. */
function addEntry(state: string): void {
  if (history.state === null) history.replaceState(screen.value.kind === "title" ? AT_TITLE : PAST_TITLE, "");
  history.pushState(state, "", address);
}

function leaveTitle(): void {
  if (screen.value.kind === "title" && history.state !== PAST_TITLE) addEntry(PAST_TITLE);
}

export function openGame(setup: Setup): void {
  leaveTitle();
  show({ kind: "game", play: createPlay(setup) });
}

export function openHowToPlay(): void {
  leaveTitle();
  show({ kind: "howToPlay" });
}

export function openSettings(): void {
  addEntry(IN_SETTINGS);
  inSettings.value = true;
}

/** By way of the history, so that this and the browser's Back are one thing. */
export function closeSettings(): void {
  // Going back takes a moment, in which a second Esc would go back again.
  if (!isGoingBack) history.back();
  isGoingBack = true;
}

export function openTitle(): void {
  // Otherwise a reload would follow the link again.
  history.replaceState(history.state, "", location.pathname + location.search);
  show({ kind: "title", focus: entryOf(screen.value) });
}

function entryOf(left: Screen): TitleEntry {
  if (left.kind === "howToPlay") return "howToPlay";
  return left.kind === "game" && left.play.setup.mode === "arcade" ? "arcade" : "classic";
}

/** Call once, as the page loads. */
export function openAddress(): void {
  followLink();
  if (history.state !== IN_SETTINGS) return;
  if (screen.value.kind === "title") inSettings.value = true;
  else history.replaceState(null, "");
}

/** Back, Forward, or a new link. */
export function followHistory(): void {
  const isOwnEntry = history.state !== null && location.href === address;
  const wasInSettings = inSettings.value;
  const play = screen.value.kind === "game" ? screen.value.play : null;
  isGoingBack = false;
  inSettings.value = isOwnEntry && history.state === IN_SETTINGS;

  if (inSettings.value || (wasInSettings && isOwnEntry)) {
    if (play) pause(play);
  } else if (history.state === AT_TITLE && play && !play.paused.value && play.ending.value === null) {
    // A drag from the edge of a phone is taken for Back, so the first only pauses.
    pause(play);
    addEntry(PAST_TITLE);
  } else {
    followLink();
  }
}

function followLink(): void {
  const link = parseLink(location.hash);
  if (link.language) linkLanguage.value = link.language;
  if (link.kind === "game") show({ kind: "game", play: createPlay(link.setup) });
  else if (link.kind === "unreadable") show({ kind: "badLink", explain: link.explain });
  else show({ kind: "title", focus: entryOf(screen.value) });
}
