// The links that people share: a mode, a position or a replay, after the `#` of the game's address.

import { MAX_SEED } from "../engine/random.ts";
import type { Position } from "../engine/resolve.ts";
import { RUNGS } from "../modes/options.ts";
import { modeRules, modeSetup, positionSetup, type Setup } from "../modes/setup.ts";
import { MODE_NAMES, MODES } from "../modes/table.ts";
import { FileError } from "./file-error.ts";
import { ghostOf } from "./ghost.ts";
import { isLanguage, LANGUAGES, type Language } from "./languages.ts";
import { readingsOf, withoutTracking } from "./link-cleaning.ts";
import { type ExplainLink, LinkError } from "./link-error.ts";
import { type LinkFields, OPTION_KEYS, readChoices, readNumber, readOneOf } from "./link-options.ts";
import { parsePosition } from "./position.ts";
import { PositionError } from "./position-error.ts";
import { quote } from "./quote.ts";
import type { Replay } from "./replay.ts";
import { setupOf } from "./replay.ts";

export type Link = { readonly language: Language | null } & (
  | { readonly kind: "menu" }
  | { readonly kind: "game"; readonly setup: Setup }
  | { readonly kind: "replay"; readonly replay: Replay }
  // The link holds a replay, and no reader for one was given.
  | { readonly kind: "packed" }
  | { readonly kind: "unreadable"; readonly explain: ExplainLink }
);

const KEYS = ["mode", "seed", "lang", "position", "replay", "race", ...OPTION_KEYS];
const LINK_MODES = MODE_NAMES.filter((mode) => !["position", "room"].includes(MODES[mode].startsFrom));

type ReplayReader = (text: string) => Replay;

/** Reads a link as it was made, or as a chat program or a sentence has left it. Few links need the large reader. */
export function parseLink(hash: string, reader?: ReplayReader): Link {
  const [asGiven = "", ...shorter] = readingsOf(withoutTracking(hash));
  const link = parseExactLink(asGiven, reader);
  if (link.kind !== "unreadable") return link;
  return (
    shorter.map((reading) => parseExactLink(reading, reader)).find(({ kind }) => kind !== "unreadable") ??
    link
  );
}

function parseExactLink(hash: string, reader: ReplayReader | undefined): Link {
  const pairs = hash.replace(/^#/, "").split("&").filter(Boolean);
  // Found first, so that even a link that cannot be read says why in its own language.
  const language =
    pairs.map((pair) => /^lang=(.*)/i.exec(pair)?.[1]?.toLowerCase() ?? "").find(isLanguage) ?? null;
  try {
    const fields = readFields(pairs);
    const packed = (["replay", "race"] as const).find((key) => fields.has(key));
    if (packed) return { language, ...(reader ? readPacked(packed, fields, reader) : { kind: "packed" }) };
    const setup = readSetup(fields);
    return setup ? { language, kind: "game", setup } : { language, kind: "menu" };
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

function readPacked(name: "replay" | "race", fields: LinkFields, reader: ReplayReader) {
  const replay = readReplay(name, fields, reader);
  if (name === "replay") return { kind: "replay", replay } as const;
  if (replay.rules.versus || modeRules(replay.mode).versus)
    throw new LinkError((say) => say.badLink.raceOfMatch());
  return { kind: "game", setup: { ...setupOf(replay, true), ghost: ghostOf(replay) } } as const;
}

function readReplay(name: string, fields: LinkFields, reader: ReplayReader): Replay {
  const clash = [...fields.keys()].find((key) => key !== name && key !== "lang");
  if (clash) throw new LinkError((say) => say.badLink.notWith(quote(clash), quote(name)));
  try {
    return reader(fields.get(name) ?? "");
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new LinkError((say) => say.badLink.badReplay(error.explain(say.fileCauses)));
  }
}

/** Null if the link gives nothing but a language. */
function readSetup(fields: LinkFields): Setup | null {
  const { mode, position, seed: seedText, skill, lang } = Object.fromEntries(fields);
  if (lang !== undefined) readOneOf("lang", lang, LANGUAGES);
  if (skill !== undefined) readNumber("skill", skill, 1, RUNGS.length);
  const seed = seedText === undefined ? null : readNumber("seed", seedText, 0, MAX_SEED);

  if (position !== undefined) {
    const clash = ["mode", ...OPTION_KEYS].find((key) => key !== "skill" && fields.has(key));
    if (clash) throw new LinkError((say) => say.badLink.notWithPosition(quote(clash)));
    return playableSetup(readPositionField(position), seed);
  }
  if (mode !== undefined) {
    const known = readOneOf("mode", mode, LINK_MODES);
    return modeSetup(known, readChoices(fields, known), seed);
  }
  if ([...fields.keys()].some((key) => key !== "lang")) throw new LinkError((say) => say.badLink.noMode());
  return null;
}

function readPositionField(text: string): Position {
  try {
    return parsePosition(text);
  } catch (error) {
    if (!(error instanceof PositionError)) throw error;
    throw new LinkError((say) => say.badLink.badPosition(error.line, error.explain(say.positionCauses)));
  }
}

function playableSetup(position: Position, seed: number | null): Setup {
  const setup = positionSetup(position, seed);
  if (setup.rules.board.length > position.height) throw new LinkError((say) => say.badLink.alreadyOver());
  if (position.goal && position.pieces.length === 0)
    throw new LinkError((say) => say.badLink.goalWithoutPieces());
  return setup;
}
