// The part of the page's address after the `#`. It names a screen, holds a shared link, or both.

import type { Replay } from "../../formats/replay.ts";
import { makeReplayLink } from "../../formats/replay-file.ts";

const SCREENS = [
  "title",
  "help",
  "modes",
  "watch",
  "versus",
  "join",
  "puzzles",
  "editor",
  "records",
  "settings",
  "game",
  "replay",
  "review",
  "refusal",
] as const;
export type ScreenName = (typeof SCREENS)[number];

/** `game` is the id of a game in the history. The others say where the player is within a screen. */
const PARAMS = ["game", "tab", "table", "page", "pack", "point", "seat"] as const;
export type Params = { readonly [Name in (typeof PARAMS)[number]]?: string | undefined };

export interface Address extends Params {
  /** Without it, the game or the link decides the screen. */
  readonly screen?: ScreenName | undefined;
  /** The keys of a shared link, as they were typed. `parseLink` reads them. */
  readonly link?: string | undefined;
}

export function parseAddress(hash: string): Address {
  const own: Record<string, string> = {};
  const others: string[] = [];
  for (const pair of hash.replace(/^#/, "").split("&")) {
    const [, key = "", value = ""] = /^(\w+)=(.*)$/.exec(pair) ?? [];
    const isOwn =
      key === "screen" ? SCREENS.some((name) => name === value) : PARAMS.some((name) => name === key);
    if (isOwn) own[key] = new URLSearchParams(pair).get(key) ?? "";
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

/** The address of a replay that is not in the history. */
export function replayAddress(replay: Replay): Address {
  return { link: `replay=${makeReplayLink(replay)}` };
}

/** The whole URL, for someone else to open. */
export function shareUrl(hash: string): string {
  return location.origin + location.pathname + hash;
}
