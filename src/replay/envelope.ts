// What replay and backup files share: JSON that names its format and version first, and ends in a checksum.
import * as v from "valibot";
import { quote } from "../engine/quote.ts";
import { hashOf } from "../engine/random.ts";
import { FileFault, inMib } from "./fault.ts";

const FORMATS = { replay: "columnas-replay", backup: "columnas-backup" };
type Kind = keyof typeof FORMATS;

const VERSION = 1;

const Envelope = v.looseObject({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

/** It shows up accidents and idle edits; it is no seal against someone who means to cheat. */
function checksumOf(body: object): string {
  return hashOf(JSON.stringify(body)).toString(16).padStart(8, "0");
}

export function seal(kind: Kind, fields: object): string {
  const body = { format: FORMATS[kind], version: VERSION, ...fields };
  return `${JSON.stringify({ ...body, checksum: checksumOf(body) })}\n`;
}

/** By its first bytes alone, so that a file which is cut short is still known. */
export function kindOf(text: string): Kind | undefined {
  const start = text.slice(0, 200);
  return (["replay", "backup"] as const).find((kind) => start.includes(`"${FORMATS[kind]}"`));
}

export function checked<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  throw new FileFault((say) => say.badField(quote(v.getDotPath(issues[0]) ?? "version")));
}

export interface Opened<Fields> {
  readonly fields: Fields;
  readonly isIntact: boolean;
}

export function unseal<Fields>(
  kind: Kind,
  text: string,
  limit: number,
  schema: v.GenericSchema<unknown, Fields>,
): Opened<Fields> {
  const found = kindOf(text);
  if (text.trim() === "") throw new FileFault((say) => say.empty());
  if (found === undefined) throw new FileFault((say) => say.foreign());
  if (found !== kind) throw new FileFault((say) => (kind === "replay" ? say.isBackup() : say.isReplay()));
  if (text.length > limit) throw new FileFault((say) => say.tooLarge(inMib(limit)));

  const { checksum, ...body } = checked(Envelope, parseJson(text));
  if (body.version > VERSION) throw new FileFault((say) => say.newer(body.version));
  const fields = checked(schema, body);
  return { fields, isIntact: checksum === checksumOfRead(body) };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trimStart());
  } catch {
    throw new FileFault((say) => say.cutShort());
  }
}

/** JSON that is nested deeply enough can be read, and yet not be written again. */
function checksumOfRead(body: object): string {
  try {
    return checksumOf(body);
  } catch {
    throw new FileFault((say) => say.edited());
  }
}
