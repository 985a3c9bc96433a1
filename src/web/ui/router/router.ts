// The address is the screen: to change screen is to change the address, so reload, Back and Forward all just work.

import { computed } from "@preact/signals";
import { type Link, parseLink } from "../../../formats/link.ts";
import type { ExplainLink } from "../../../formats/link-error.ts";
import { quote } from "../../../formats/quote.ts";
import { createChunk } from "../../browser/chunk.ts";
import { randomId } from "../../browser/random-id.ts";
import { linkScene, SCENES } from "../../scenes/scenes.ts";
import { linkLanguage } from "../language/current.ts";
import { type Address, makeAddress, type Params, parseAddress, type ScreenName } from "./address.ts";
import { entry, pushEntry, replaceEntry, returnToEntry, watchBrowserHistory } from "./browser-history.ts";
import { currentNotes, notesOf } from "./notes.ts";

export const address = computed(() => parseAddress(entry.value.hash));

/** Computed apart, so that a replay is not read again when only the screen changes. */
const linkText = computed(() => address.value.link ?? "");

export const LINK_READERS = {
  replay: createChunk(async () => (await import("../../../formats/replay-link.ts")).readReplayLink),
  position: createChunk(async () => (await import("../../../formats/position-link.ts")).parsePositionLink),
};

/** A link follows only the reader that it needs, so that the other's coming does not make it a new link. */
function readLink(text: string): Link {
  const plain = parseLink(text);
  if (plain.kind !== "packed") return plain;
  return parseLink(text, { [plain.needs]: LINK_READERS[plain.needs].content.value });
}

const sceneText = computed(() => address.value.scene);
const sceneNamed = (text: string | undefined) => SCENES.find((scene) => String(scene) === text);

export const link = computed((): Link => {
  const scene = sceneText.value;
  if (scene !== undefined && sceneNamed(scene) === undefined) {
    const explain: ExplainLink = (say) => say.badLink.notInRange('"scene"', quote(scene), 1, SCENES.length);
    return { kind: "unreadable", language: parseLink(linkText.value).language, explain };
  }
  return readLink(linkText.value);
});

const SCREEN_OF_LINK = {
  menu: "title",
  game: "game",
  replay: "replay",
  packed: "unpacking",
  unreadable: "refusal",
} as const;

function screenOf({ screen, game, room, online }: Address, { kind }: Link): ScreenName {
  if (kind === "unreadable" || kind === "packed") return SCREEN_OF_LINK[kind];
  if (screen !== undefined) return screen;
  if (online?.toLowerCase() === "quick") return "queue";
  if (room !== undefined || online !== undefined) return "room";
  return game === undefined ? SCREEN_OF_LINK[kind] : "game";
}

export const currentScreen = computed(() => screenOf(address.value, link.value));

type FirstNotes = Readonly<Record<string, unknown>>;

function newKey(notes: FirstNotes): string {
  const key = randomId();
  for (const [name, value] of Object.entries(notes)) notesOf(key).write(name, value);
  return key;
}

/** Opens a screen that Back will return from. */
export function goTo(to: Address, notes: FirstNotes = {}): void {
  // The control that opened it gets the focus on the way back.
  currentNotes().write("focus", document.activeElement?.getAttribute("data-name"));
  pushEntry(newKey(notes), makeAddress(to));
}

export function openScreen(name: ScreenName): void {
  goTo({ screen: name });
}

/** Starts a screen afresh in place of this one. */
export function replaceScreen(to: Address, notes: FirstNotes = {}): void {
  replaceEntry(newKey(notes), makeAddress(to));
}

/** Moves within the screen on show, such as to another tab. It adds nothing to the history. */
export function setParams(params: Params): void {
  replaceEntry(entry.peek().key, makeAddress({ ...address.peek(), ...params }));
}

/** The screen that Back leads to, or null if this one was opened by a link. */
export function previousScreen(): ScreenName | null {
  const [previous] = entry.value.before;
  if (previous === undefined) return null;
  const before = parseAddress(previous.hash);
  return screenOf(before, readLink(before.link ?? ""));
}

/** Goes back to the nearest entry for this screen or, if there is none, opens it in place of the one on show. */
export function returnToScreen(screen: ScreenName): void {
  const nearest = entry.peek().before.findIndex(({ hash }) => parseAddress(hash).screen === screen);
  if (!returnToEntry(nearest)) replaceScreen({ screen });
}

export function goBack(): void {
  if (!returnToEntry(0)) replaceScreen({});
}

export function goToTitle(): void {
  const nearest = entry.peek().before.findIndex(({ hash }) => /^(#lang=\w+)?$/.test(hash));
  if (!returnToEntry(nearest)) replaceScreen({});
}

export function watchAddress(): void {
  watchBrowserHistory();
  sceneText.subscribe((text) => {
    linkScene.value = sceneNamed(text) ?? null;
  });
  link.subscribe((shared) => {
    // A link's language holds for the rest of the visit.
    if (shared.language) linkLanguage.value = shared.language;
    if (shared.kind === "packed") LINK_READERS[shared.needs].load();
  });
}
