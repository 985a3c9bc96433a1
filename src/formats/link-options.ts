// Reads a mode's options from a link. Which options there are, and their ranges, come from the table of modes.
import type { Choices, ModeOption, OptionName, OptionValue } from "../modes/options.ts";
import { MODE_NAMES, type ModeName, optionsOf } from "../modes/table.ts";
import { LinkError } from "./link-error.ts";
import { quote } from "./quote.ts";

/** A link's keys, in small letters, with their decoded values. */
export type LinkFields = ReadonlyMap<string, string>;

/** A link gives the width and the height together, as in `size=6x13`. */
function keyOf(name: OptionName): string {
  return name === "width" || name === "height" ? "size" : name.toLowerCase();
}

export const OPTION_KEYS = [
  ...new Set(MODE_NAMES.flatMap((mode) => optionsOf(mode).map(([name]) => keyOf(name)))),
];

function textOf(fields: LinkFields, name: OptionName): string | undefined {
  const text = fields.get(keyOf(name));
  if (text === undefined || keyOf(name) !== "size") return text;
  const [width, ...height] = text.split(/[x×]/i);
  return name === "width" ? width : height.join("x");
}

export function readOneOf<Value extends string | number>(
  key: string,
  text: string,
  values: readonly Value[],
): Value {
  const value = values.find((known) => String(known) === text.toLowerCase());
  if (value !== undefined) return value;
  throw new LinkError((say) => say.badLink.notOneOf(quote(key), quote(text), values.join(", ")));
}

export function readNumber(key: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new LinkError((say) => say.badLink.notInRange(quote(key), quote(text), min, max));
}

function readValue(key: string, text: string, { values, inLink = values }: ModeOption): OptionValue {
  const numbers = inLink.filter((value) => typeof value === "number");
  if (numbers.length === 0) return readOneOf(key, text, ["on", "off"]) === "on";
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  const isRange = max > min && numbers.length === max - min + 1;
  return isRange ? readNumber(key, text, min, max) : readOneOf(key, text, numbers);
}

/** Refuses an option that the mode does not have, except `skill`, which any link may give. */
export function readChoices(fields: LinkFields, mode: ModeName): Partial<Choices> {
  const options = optionsOf(mode);
  const isOwn = (key: string) => key === "skill" || options.some(([name]) => keyOf(name) === key);
  const stray = OPTION_KEYS.find((key) => fields.has(key) && !isOwn(key));
  if (stray) throw new LinkError((say) => say.badLink.notWith(quote(stray), quote(mode)));
  return Object.fromEntries(
    options.flatMap(([name, option]) => {
      const text = textOf(fields, name);
      return text === undefined ? [] : [[name, readValue(keyOf(name), text, option)]];
    }),
  );
}
