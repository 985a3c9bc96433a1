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

export const screen = signal<Screen>({ kind: "title", focus: "classic" });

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

export function openTitle(): void {
  // Otherwise a reload would follow the link again.
  history.replaceState(history.state, "", location.pathname + location.search);
  screen.value = { kind: "title", focus: entryOf(screen.value) };
}

function entryOf(left: Screen): TitleEntry {
  if (left.kind === "howToPlay") return "howToPlay";
  return left.kind === "game" && left.play.setup.mode === "arcade" ? "arcade" : "classic";
}

export function followLink(): void {
  const link = parseLink(location.hash);
  if (link.language) linkLanguage.value = link.language;
  if (link.kind === "game") screen.value = { kind: "game", play: createPlay(link.setup) };
  else if (link.kind === "unreadable") screen.value = { kind: "badLink", explain: link.explain };
  else screen.value = { kind: "title", focus: entryOf(screen.value) };
}
