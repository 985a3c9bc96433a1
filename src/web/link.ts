import { SKILL_LEVELS } from "../bot/skills.ts";
import { type Choices, CUSTOM, FLASH_ROWS, MODES, type Mode, startLevels } from "../engine/modes.ts";
import { makePosition, type Position, parsePosition } from "../engine/position.ts";
import { PositionError } from "../engine/position-error.ts";
import { quote } from "../engine/quote.ts";
import { MAX_SEED } from "../engine/random.ts";
import { MAX_LEVEL } from "../engine/rules.ts";
import { ANY_WELL } from "../engine/well.ts";
import { FileFault } from "../replay/fault.ts";
import type { Replay } from "../replay/replay.ts";
import { parseReplayLink } from "../replay/replay-file.ts";
import type { Messages } from "./language/en.ts";
import { isLanguage, LANGUAGES, type Language } from "./language/languages.ts";
import { modeSetup, positionSetup, type Setup } from "./play/setup.ts";

export type Explain = (say: Messages) => string;

export type Link = { readonly language: Language | null } & (
  | { readonly kind: "menu" }
  | { readonly kind: "game"; readonly setup: Setup }
  | { readonly kind: "replay"; readonly replay: Replay }
  | { readonly kind: "unreadable"; readonly explain: Explain }
);

/** The keys that only some modes take. */
const TAKEN_BY = {
  rows: ["flash"],
  size: ["practice", "custom"],
  gravity: ["practice"],
  colours: ["custom"],
  magic: ["custom"],
  speed: ["custom"],
};
const CHOICE_KEYS = Object.keys(TAKEN_BY) as (keyof typeof TAKEN_BY)[];

const FIELD_KEYS = ["mode", "seed", "level", "skill", "lang", "position", "replay", ...CHOICE_KEYS] as const;
type Key = (typeof FIELD_KEYS)[number];
type Fields = Partial<Record<Key, string>>;

class LinkError extends Error {
  readonly explain: Explain;

  constructor(explain: Explain) {
    super("the link cannot be read");
    this.explain = explain;
  }
}

export function makePositionLink(position: Position): string {
  return `#position=${encodeURIComponent(makePosition(position))}`;
}

/** Reads what follows the `#` of an address. */
export function parseLink(hash: string): Link {
  const pairs = hash.replace(/^#/, "").split("&").filter(Boolean);
  // Found first, so that even a link that cannot be read says why in its own language.
  const language =
    pairs.map((pair) => /^lang=(.*)/i.exec(pair)?.[1]?.toLowerCase() ?? "").find(isLanguage) ?? null;
  try {
    const fields = readFields(pairs);
    if (fields.replay !== undefined)
      return { language, kind: "replay", replay: readReplay(fields.replay, fields) };
    const setup = readSetup(fields);
    return setup ? { language, kind: "game", setup } : { language, kind: "menu" };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { language, kind: "unreadable", explain: error.explain };
  }
}

function readFields(pairs: readonly string[]): Fields {
  const fields: Fields = {};
  for (const pair of pairs) {
    const [name = "", ...value] = decode(pair).split("=");
    const key = FIELD_KEYS.find((known) => known === name.toLowerCase());
    if (key === undefined) throw new LinkError((say) => say.badLink.unknownKey(quote(name)));
    if (key in fields) throw new LinkError((say) => say.badLink.repeatedKey(quote(key)));
    fields[key] = value.join("=");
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

function readReplay(text: string, fields: Fields): Replay {
  const clash = Object.keys(fields).find((key) => key !== "replay" && key !== "lang");
  if (clash) throw new LinkError((say) => say.badLink.notWith(quote(clash), quote("replay")));
  try {
    return parseReplayLink(text);
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
    throw new LinkError((say) => say.files.badReplay(error.explain(say.fileCauses)));
  }
}

function readChoices(fields: Fields, mode: Mode): Choices {
  const stray = CHOICE_KEYS.find((key) => key in fields && !TAKEN_BY[key].includes(mode));
  if (stray) throw new LinkError((say) => say.badLink.notWith(quote(stray), quote(mode)));
  const { rows, size, gravity, colours, magic, speed } = fields;
  const inRange = (key: Key, text: string, { min, max }: { min: number; max: number }) =>
    readNumber(key, text, min, max);
  const isOn = (key: Key, text: string) => readChoice(key, text, ["on", "off"]) === "on";
  const [width = "", ...height] = size?.split(/[x×]/i) ?? [];
  const sides = mode === "custom" ? CUSTOM : ANY_WELL;
  return {
    ...(rows !== undefined && { rows: inRange("rows", rows, FLASH_ROWS) }),
    ...(size !== undefined && {
      size: {
        width: inRange("size", width, sides.width),
        height: inRange("size", height.join("x"), sides.height),
      },
    }),
    ...(gravity !== undefined && { gravity: isOn("gravity", gravity) }),
    ...(colours !== undefined && { colours: inRange("colours", colours, CUSTOM.colours) }),
    ...(magic !== undefined && { magic: isOn("magic", magic) }),
    ...(speed !== undefined && { speed: inRange("speed", speed, CUSTOM.speed) }),
  };
}

function readSetup(fields: Fields): Setup | null {
  const { mode, level, skill, lang, position } = fields;
  if (lang !== undefined) readChoice("lang", lang, LANGUAGES);
  // It is a computer player's, so a game without one checks it and has no use for it.
  const asked = skill === undefined ? null : readNumber("skill", skill, 1, SKILL_LEVELS.length);
  const seed = fields.seed === undefined ? null : readNumber("seed", fields.seed, 0, MAX_SEED);

  if (position !== undefined) {
    const clash = ["mode", "level", ...CHOICE_KEYS].find((key) => key in fields);
    if (clash) throw new LinkError((say) => say.badLink.notWithPosition(quote(clash)));
    return playableSetup(readPositionField(position), seed);
  }
  if (mode !== undefined) {
    const known = readChoice("mode", mode, MODES);
    const setup = modeSetup(known, readLevel(level ?? "0", known), seed, readChoices(fields, known));
    return {
      ...setup,
      opponent: setup.opponent && (SKILL_LEVELS.find((rung) => rung === asked) ?? setup.opponent),
    };
  }
  if (Object.keys(fields).some((key) => key !== "lang")) throw new LinkError((say) => say.badLink.noMode());
  return null;
}

function readLevel(text: string, mode: Mode): number {
  return startLevels(mode).length > MAX_LEVEL
    ? readNumber("level", text, 0, MAX_LEVEL)
    : readChoice("level", text, startLevels(mode));
}

function readChoice<Choice extends string | number>(
  key: Key,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((known) => String(known) === text.toLowerCase());
  if (choice !== undefined) return choice;
  throw new LinkError((say) => say.badLink.notOneOf(quote(key), quote(text), choices.join(", ")));
}

function readNumber(key: Key, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new LinkError((say) => say.badLink.notInRange(quote(key), quote(text), least, most));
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
