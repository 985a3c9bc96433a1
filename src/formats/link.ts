// The links that people share: a mode, a position or a replay, after the `#` of the game's address.

import { MAX_SEED } from "../engine/random.ts";
import { RUNGS } from "../modes/options.ts";
import { modeSetup, type Setup } from "../modes/setup.ts";
import { MODE_NAMES, MODES } from "../modes/table.ts";
import { isLanguage, LANGUAGES, type Language } from "./languages.ts";
import { readingsOf, withoutTracking } from "./link-cleaning.ts";
import { type ExplainLink, LinkError } from "./link-error.ts";
import { type LinkFields, OPTION_KEYS, readChoices, readNumber, readOneOf } from "./link-options.ts";
import { quote } from "./quote.ts";
import type { Replay } from "./replay.ts";

export type Link = { readonly language: Language | null } & LinkContent;

export type LinkContent =
  | { readonly kind: "menu" }
  | { readonly kind: "game"; readonly setup: Setup }
  | { readonly kind: "replay"; readonly replay: Replay }
  // The link holds a replay or a position, and no reader for that was given.
  | { readonly kind: "packed"; readonly needs: keyof LinkReaders }
  | { readonly kind: "unreadable"; readonly explain: ExplainLink };

const KEYS = ["mode", "seed", "lang", "position", "replay", "race", ...OPTION_KEYS];
const LINK_MODES = MODE_NAMES.filter((mode) => !["position", "room"].includes(MODES[mode].startsFrom));

/** They are large, and few links need one, so the page fetches each on demand. */
export interface LinkReaders {
  readonly replay?: ((name: "replay" | "race", fields: LinkFields) => LinkContent) | undefined;
  readonly position?: ((text: string, seed: number | null) => Setup) | undefined;
}

/** Reads a link as it was made, or as a chat program or a sentence has left it. */
export function parseLink(hash: string, readers: LinkReaders = {}): Link {
  const [asGiven = "", ...shorter] = readingsOf(withoutTracking(hash));
  const link = parseExactLink(asGiven, readers);
  if (link.kind !== "unreadable") return link;
  return (
    shorter.map((reading) => parseExactLink(reading, readers)).find(({ kind }) => kind !== "unreadable") ??
    link
  );
}

function parseExactLink(hash: string, readers: LinkReaders): Link {
  const pairs = hash.replace(/^#/, "").split("&").filter(Boolean);
  // Found first, so that even a link that cannot be read says why in its own language.
  const language =
    pairs.map((pair) => /^lang=(.*)/i.exec(pair)?.[1]?.toLowerCase() ?? "").find(isLanguage) ?? null;
  try {
    return { language, ...readContent(readFields(pairs), readers) };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { language, kind: "unreadable", explain: error.explain };
  }
}

function readFields(pairs: readonly string[]): LinkFields {
  const fields = new Map<string, string>();
  for (const pair of pairs) {
    const [name = "", ...value] = decode(pair).split("=");
    const key = name.toLowerCase();
    if (!KEYS.includes(key)) throw new LinkError((say) => say.badLink.unknownKey(quote(name)));
    if (fields.has(key)) throw new LinkError((say) => say.badLink.repeatedKey(quote(key)));
    fields.set(key, value.join("="));
  }
  return fields;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text.replaceAll("+", " "));
  } catch {
    throw new LinkError((say) => say.badLink.garbled());
  }
}

function readContent(fields: LinkFields, readers: LinkReaders): LinkContent {
  const packed = (["replay", "race"] as const).find((key) => fields.has(key));
  if (packed) return readers.replay ? readers.replay(packed, fields) : { kind: "packed", needs: "replay" };

  const { mode, position, seed: seedText, skill, lang } = Object.fromEntries(fields);
  if (lang !== undefined) readOneOf("lang", lang, LANGUAGES);
  if (skill !== undefined) readNumber("skill", skill, 1, RUNGS.length);
  const seed = seedText === undefined ? null : readNumber("seed", seedText, 0, MAX_SEED);

  if (position !== undefined) {
    const clash = ["mode", ...OPTION_KEYS].find((key) => key !== "skill" && fields.has(key));
    if (clash) throw new LinkError((say) => say.badLink.notWithPosition(quote(clash)));
    return readers.position
      ? { kind: "game", setup: readers.position(position, seed) }
      : { kind: "packed", needs: "position" };
  }
  if (mode !== undefined) {
    const known = readOneOf("mode", mode, LINK_MODES);
    return { kind: "game", setup: modeSetup(known, readChoices(fields, known), seed) };
  }
  if ([...fields.keys()].some((key) => key !== "lang")) throw new LinkError((say) => say.badLink.noMode());
  return { kind: "menu" };
}
