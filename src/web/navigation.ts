import { signal } from "@preact/signals";
import type { Replay } from "../replay/replay.ts";
import { linkLanguage } from "./language/current.ts";
import { type Explain, parseLink } from "./link.ts";
import { createPlay, type Play, pause } from "./play/play.ts";
import type { Setup } from "./play/setup.ts";

/** The entries of the title's menu. The one that was left by has the focus on the way back. */
const TITLE_ENTRIES = ["classic", "arcade", "versus", "puzzles", "modes", "records", "howToPlay"] as const;
export type TitleEntry = (typeof TITLE_ENTRIES)[number];

type Page = "howToPlay" | "modes" | "watch" | "versus" | "join" | "puzzles";

export type Refused = "link" | "file" | "game";

type Screen =
  | { readonly kind: "title"; readonly focus: TitleEntry }
  | { readonly kind: Page }
  | { readonly kind: "editor"; readonly from: Screen }
  // After an import, with the number of games that it added.
  | { readonly kind: "records"; readonly imported?: number }
  | { readonly kind: "replay" | "review"; readonly replay: Replay; readonly from?: Screen }
  | { readonly kind: "game"; readonly play: Play; readonly from?: Screen }
  | { readonly kind: "refusal"; readonly of: Refused; readonly explain: Explain; readonly from?: Screen };

// The states of the page's own entries in the browser's history. A link that has just been followed has none.
const AT_TITLE = "at the title";
const PAST_TITLE = "past the title";
const AT_LINK = "at a link";
const IN_SETTINGS = "in the settings";

const TITLE: Screen = { kind: "title", focus: "classic" };

export const screen = signal<Screen>(TITLE);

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
  const isFirst = history.state === null || history.state === AT_LINK;
  if (isFirst) history.replaceState(screen.value.kind === "title" ? AT_TITLE : PAST_TITLE, "");
  history.pushState(state, "", address);
}

function leaveTitle(): void {
  if (screen.value.kind === "title" && history.state !== PAST_TITLE) addEntry(PAST_TITLE);
}

/** Shows a screen that the address does not name, so that a reload does not follow an old link. */
function open(next: Screen): void {
  leaveTitle();
  dropLink();
  inSettings.value = false;
  show(next);
}

function dropLink(): void {
  if (location.hash !== "") history.replaceState(history.state, "", location.pathname + location.search);
}

/** After an undo or a restart, it has the same way back as the game that it replaces. */
export function openPlay(play: Play): void {
  leaveTitle();
  show(screen.value.kind === "game" ? { ...screen.value, play } : { kind: "game", play });
}

/** A game that leads back to the screen on show. */
export function openGameFromHere(setup: Setup): void {
  show({ kind: "game", play: createPlay(setup), from: screen.value });
}

/** The kind of screen that the way back leads to, unless it is the title. */
export function cameFrom(): Screen["kind"] | undefined {
  return "from" in screen.value ? screen.value.from?.kind : undefined;
}

export function openEditor(): void {
  open({ kind: "editor", from: screen.value });
}

export function openReview(replay: Replay): void {
  open({ kind: "review", replay, from: screen.value });
}

export function openGame(setup: Setup): void {
  openPlay(createPlay(setup));
}

export function openPage(kind: Page): void {
  open({ kind });
}

export function openRecords(news: { readonly imported?: number } = {}): void {
  open({ kind: "records", ...news });
}

export function openReplay(replay: Replay): void {
  open({ kind: "replay", replay, from: wayBack() });
}

/** The screen on show, made ready to be come back to. One file opened over another goes back past it. */
function wayBack(): Screen {
  const left = screen.value;
  if (left.kind === "game") pause(left.play);
  if (left.kind === "records") return { kind: "records" };
  return left.kind === "replay" || left.kind === "refusal" ? (left.from ?? TITLE) : left;
}

/** To the screen that this one was opened from, or else to the title. */
export function goBack(): void {
  const from = "from" in screen.value ? screen.value.from : undefined;
  if (from) show(from);
  else openTitle();
}

export function openRefusal(of: Refused, explain: Explain): void {
  open({ kind: "refusal", of, explain, from: wayBack() });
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
  dropLink();
  show({ kind: "title", focus: titleEntryOf(screen.value) });
}

function titleEntryOf(left: Screen): TitleEntry {
  const own = TITLE_ENTRIES.find((entry) => entry === left.kind);
  if (own) return own;
  if (left.kind === "game" && left.play.match) return "versus";
  const mode = left.kind === "game" ? left.play.setup.mode : "classic";
  if (mode === "classic" || mode === "original") return "classic";
  return mode === "arcade" ? "arcade" : mode === "puzzle" ? "puzzles" : "modes";
}

/** True after a reload, and in a tab that has been restored. False when a link has just been followed. */
export function isReturnVisit(): boolean {
  return history.state !== null;
}

/** Call once, as the page loads, with the game that a reload has come back to. */
export function openAddress(resumed: Play | null): void {
  if (resumed) show({ kind: "game", play: resumed });
  else followLink();
  if (resumed) linkLanguage.value = parseLink(location.hash).language;
  if (history.state !== IN_SETTINGS) return;
  if (resumed || screen.value.kind === "title") inSettings.value = true;
  else history.replaceState(AT_LINK, "");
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
  if (link.kind !== "menu" && history.state === null) history.replaceState(AT_LINK, "");
  if (link.language) linkLanguage.value = link.language;
  if (link.kind === "game") show({ kind: "game", play: createPlay(link.setup) });
  else if (link.kind === "unreadable") show({ kind: "refusal", of: "link", explain: link.explain });
  else if (link.kind === "replay") show({ kind: "replay", replay: link.replay });
  else show({ kind: "title", focus: titleEntryOf(screen.value) });
}
