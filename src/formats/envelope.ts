// What replay and backup files share: JSON that names its format and version first, and ends in a checksum.

import * as v from "valibot";
import { hashOf } from "../engine/random.ts";
import { FileError, inMib } from "./file-error.ts";
import { inOrderOf } from "./key-order.ts";
import { quote } from "./quote.ts";
import { LATEST_VERSION } from "./version.ts";

const FORMATS = { replay: "columnas-replay", backup: "columnas-backup" };
type Kind = keyof typeof FORMATS;

const Envelope = v.looseObject({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

/** The checksum shows up accidents and idle edits. It is no protection against someone who means to cheat. */
function checksumOf(body: unknown): string {
  return hashOf(JSON.stringify(body)).toString(16).padStart(8, "0");
}

export function makeEnvelope(kind: Kind, version: number, fields: object): string {
  const body = { format: FORMATS[kind], version, ...fields };
  return `${JSON.stringify({ ...body, checksum: checksumOf(body) })}\n`;
}

/** Tells a replay from a backup by its first bytes, so that a file which is cut short is still known. */
export function kindOf(text: string): Kind | undefined {
  const start = text.slice(0, 200);
  return (["replay", "backup"] as const).find((kind) => start.includes(`"${FORMATS[kind]}"`));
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

  const { checksum, ...body } = checked(Envelope, parseJson(text));
  if (body.version > LATEST_VERSION) throw new FileError((say) => say.newer(body.version));
  const fields = checked(schema, body);
  const model = { format: null, version: null, ...fields };
  return {
    fields,
    isIntact: checksum === checksumOfRead(body) || checksum === checksumOfRead(inOrderOf(model, body)),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trimStart());
  } catch {
    throw new FileError((say) => say.cutShort());
  }
}

/** JSON that is nested deeply enough can be read, and yet not be written again. */
function checksumOfRead(body: unknown): string {
  try {
    return checksumOf(body);
  } catch {
    throw new FileError((say) => say.edited());
  }
}
