// The part of the page's address after the `#`. It names a screen, holds a shared link, or both.

import { readingsOf, withoutTracking } from "../../../formats/link-cleaning.ts";

const SCREENS = [
  "title",
  "help",
  "learn",
  "course",
  "missed",
  "boards",
  "modes",
  "watch",
  "versus",
  "join",
  "room",
  "queue",
  "profile",
  "puzzles",
  "editor",
  "shelf",
  "records",
  "settings",
  "game",
  "replay",
  "review",
  "refusal",
] as const;
/** No address names `unpacking`: it stands in while the reader of a link's replay or position is fetched. */
export type ScreenName = (typeof SCREENS)[number] | "unpacking";

/**
 * `game` is the id of a game in the history, `room` a room's code, and `online` either `new` or `quick`. `by` names a race's
 * ghost. The others say where the player is within a screen.
 */
const PARAMS = [
  "game",
  "room",
  "online",
  "by",
  "lens",
  "scene",
  "tab",
  "table",
  "page",
  "pack",
  "puzzle",
  "point",
  "seat",
] as const;
export type Params = { readonly [Name in (typeof PARAMS)[number]]?: string | undefined };

export interface Address extends Params {
  /** If this is absent, the game or the link decides the screen. */
  readonly screen?: ScreenName | undefined;
  /** The keys of a shared link, as they were typed. `parseLink` reads them. */
  readonly link?: string | undefined;
}

export function parseAddress(hash: string): Address {
  const own: Record<string, string> = {};
  const others: string[] = [];
  for (const pair of withoutTracking(hash).replace(/^#/, "").split("&")) {
    // None of these values ends in a sign, so any that is there belongs to the sentence round the link.
    const bare = readingsOf(pair).at(-1) ?? pair;
    const [, key = "", value = ""] = /^(\w+)=(.*)$/.exec(bare) ?? [];
    const isOwn =
      key === "screen" ? SCREENS.some((name) => name === value) : PARAMS.some((name) => name === key);
    if (isOwn) own[key] = new URLSearchParams(bare).get(key) ?? "";
    else others.push(pair);
  }
  return { ...own, link: others.join("&") };
}

/** The title's address is empty. */
export function makeAddress({ link, ...own }: Address): string {
  const given = Object.entries(own).filter((pair): pair is [string, string] => pair[1] !== undefined);
  const text = [link, new URLSearchParams(given).toString()].filter(Boolean).join("&");
  return text && `#${text}`;
}

/** The whole URL, for someone else to open. */
export function shareUrl(hash: string): string {
  return location.origin + location.pathname + hash;
}

/** True if this URL leads to the machine that opens it, and so is no use to anyone else. */
export function isOnLoopback(url = location.href): boolean {
  return /^(127(\.\d+){3}|\[::1\]|0\.0\.0\.0|(.+\.)?localhost)$/.test(new URL(url).hostname);
}
