import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { MAX_POSITION_BYTES, type Position, parsePosition, splitLines } from "../engine/position.ts";
import { PositionError } from "../engine/position-error.ts";
import { showControls } from "../engine/quote.ts";
import { complain, isSystemError } from "./output.ts";

interface PositionFile {
  readonly file: string;
  readonly position: Position;
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "no permission to read it",
};

/** Reads the files in order. A bad one is reported, and does not stop the others. */
export async function* readPositionFiles(files: readonly string[]): AsyncGenerator<PositionFile> {
  for (const file of files) {
    const position = await readOrReport(file);
    if (position) yield { file, position };
  }
}

export function fileLabel(file: string): string {
  return file === "-" ? "(standard input)" : showControls(file);
}

async function readOrReport(file: string): Promise<Position | undefined> {
  try {
    return parsePosition(decode(await readBytes(file)));
  } catch (error) {
    if (error instanceof PositionError) {
      complain(`${fileLabel(file)}${error.line === null ? "" : `:${error.line}`}: ${error.message}`);
    } else if (isSystemError(error)) {
      complain(`${fileLabel(file)}: ${FILE_FAULTS[error.code ?? ""] ?? error.message}`);
    } else {
      throw error;
    }
    return undefined;
  }
}

/** Stops at the limit, so that even an endless stream is refused at once. */
async function readBytes(file: string): Promise<Buffer> {
  const stream: AsyncIterable<Buffer> = file === "-" ? process.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_POSITION_BYTES) throw new PositionError(null, (say) => say.tooLarge());
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString("hex");
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  // U+FFFD stands for bytes that mean nothing in this encoding, unless the file really holds it.
  // NUL gives away UTF-16 without its mark.
  const signs = encoding === "utf-8" && isUtf8(bytes) ? ["\0"] : ["\0", "\uFFFD"];
  const garbled = splitLines(text).findIndex((line) => signs.some((sign) => line.includes(sign)));
  if (garbled >= 0) throw new PositionError(garbled + 1, (say) => say.notText());
  return text;
}
