// What replay and backup files share: JSON that names its format and its version, and has a checksum.

import * as v from "valibot";
import { hashOf } from "../engine/random.ts";
import { FileError, inMib } from "./file-error.ts";
import { quote } from "./quote.ts";
import { VERSION } from "./upgrade.ts";
import { keyOrderOfVersion } from "./upgrade-replay.ts";

const FORMATS = { replay: "columnas-replay", backup: "columnas-backup" };
type Kind = keyof typeof FORMATS;

const Envelope = v.looseObject({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

/** Given the name of an object and its keys, it returns them in the order that the checksum takes them. */
export type KeyOrder = (parent: string, keys: string[]) => string[];

const SORTED: KeyOrder = (_, keys) => keys.sort();

/** Compact JSON with every object's keys in this order, so that no formatter changes it. */
function jsonInOrder(body: object, order: KeyOrder): string {
  function reorder(value: unknown, parent: string): unknown {
    if (Array.isArray(value)) return value.map((item) => reorder(item, parent));
    if (typeof value !== "object" || value === null) return value;
    const keys = order(parent, Object.keys(value));
    return Object.fromEntries(keys.map((key) => [key, reorder(Reflect.get(value, key), key)]));
  }
  return JSON.stringify(reorder(body, ""));
}

/** The checksum shows up accidents and idle edits. It is no protection against someone who means to cheat. */
function checksumOf(json: string): string {
  return hashOf(json).toString(16).padStart(8, "0");
}

export function makeEnvelope(kind: Kind, fields: object): string {
  const body = { format: FORMATS[kind], version: VERSION, ...fields };
  return `${JSON.stringify({ ...body, checksum: checksumOf(jsonInOrder(body, SORTED)) })}\n`;
}

/** Tells a replay from a backup without parsing it, so that a file which is cut short is still known. */
export function kindOf(text: string): Kind | undefined {
  const format = /"format"\s*:\s*"(columnas-\w+)"/.exec(text)?.[1];
  return (["replay", "backup"] as const).find((kind) => FORMATS[kind] === format);
}

export function checked<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  throw new FileError((say) => say.badField(quote(v.getDotPath(issues[0]) ?? "version")));
}

export interface Opened<Fields> {
  readonly fields: Fields;
  readonly isIntact: boolean;
}

export function parseEnvelope<Fields>(
  kind: Kind,
  text: string,
  limit: number,
  schema: v.GenericSchema<unknown, Fields>,
): Opened<Fields> {
  const found = kindOf(text);
  if (text.trim() === "") throw new FileError((say) => say.empty());
  if (found === undefined) throw new FileError((say) => say.foreign());
  if (found !== kind) throw new FileError((say) => (kind === "replay" ? say.isBackup() : say.isReplay()));
  if (text.length > limit) throw new FileError((say) => say.tooLarge(inMib(limit)));

  const file = parseJson(text);
  const { version } = checked(Envelope, file);
  if (version > VERSION) throw new FileError((say) => say.newer(version));
  return { fields: checked(schema, file), isIntact: isIntact(kind, version, file) };
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text.trimStart());
  } catch {
    throw new FileError((say) => say.cutShort());
  }
}

function isIntact(kind: Kind, version: number, { checksum, ...body }: Record<string, unknown>): boolean {
  const { order = SORTED, knownOrder } = keyOrderOfVersion(kind, version);
  try {
    const asRead = JSON.stringify(body);
    if ([asRead, jsonInOrder(body, order)].map(checksumOf).includes(String(checksum))) return true;
    // Where part of the order was never fixed, a file that has been reordered cannot be checked, and is not refused.
    return knownOrder !== undefined && jsonInOrder(body, knownOrder) !== asRead;
  } catch {
    // JSON that is nested deeply enough can be read, and yet not be written again.
    throw new FileError((say) => say.edited());
  }
}
