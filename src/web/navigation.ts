import { signal } from "@preact/signals";
import { linkLanguage } from "./language/current.ts";
import { type Explain, parseLink } from "./link.ts";
import { createPlay, type Play } from "./play/play.ts";
import type { Setup } from "./play/setup.ts";

/** The entries of the title's menu. The one that was left by has the focus on the way back. */
export type TitleEntry = "classic" | "arcade" | "howToPlay";

type Screen =
  | { readonly kind: "title"; readonly focus: TitleEntry }
  | { readonly kind: "howToPlay" }
  | { readonly kind: "game"; readonly play: Play }
  | { readonly kind: "badLink"; readonly explain: Explain };

const PAST_TITLE = "past the title";

const IN_SETTINGS = "in the settings";

export const screen = signal<Screen>({ kind: "title", focus: "classic" });

/** The settings open over a screen, which waits for them. This is that screen's address, or null if they are shut. */
export const settingsOver = signal<string | null>(null);

/** Gives the screen its own entry in the history, so that the browser's Back goes to the title and not away. */
function leaveTitle(): void {
  if (screen.value.kind === "title" && history.state !== PAST_TITLE) history.pushState(PAST_TITLE, "");
}

export function openGame(setup: Setup): void {
  leaveTitle();
  screen.value = { kind: "game", play: createPlay(setup) };
}

export function openHowToPlay(): void {
  leaveTitle();
  screen.value = { kind: "howToPlay" };
}

export function openSettings(): void {
  history.pushState(IN_SETTINGS, "");
  settingsOver.value = location.href;
}

/** By way of the history, so that this and the browser's Back are one thing. */
export function closeSettings(): void {
  if (history.state !== IN_SETTINGS) return;
  // Going back takes a moment, in which a second Esc would go back again.
  history.replaceState(null, "");
  history.back();
}

export function openTitle(): void {
  // Otherwise a reload would follow the link again.
  history.replaceState(history.state, "", location.pathname + location.search);
  screen.value = { kind: "title", focus: entryOf(screen.value) };
}

function entryOf(left: Screen): TitleEntry {
  if (left.kind === "howToPlay") return "howToPlay";
  return left.kind === "game" && left.play.setup.mode === "arcade" ? "arcade" : "classic";
}

export function followAddress(): void {
  const leavesSettings = settingsOver.value === location.href;
  settingsOver.value = null;
  if (!leavesSettings) followLink();
}

function followLink(): void {
  const link = parseLink(location.hash);
  if (link.language) linkLanguage.value = link.language;
  if (link.kind === "game") screen.value = { kind: "game", play: createPlay(link.setup) };
  else if (link.kind === "unreadable") screen.value = { kind: "badLink", explain: link.explain };
  else screen.value = { kind: "title", focus: entryOf(screen.value) };
}
