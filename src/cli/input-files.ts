import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { FileError } from "../formats/file-error.ts";
import { MAX_POSITION_BYTES, parsePosition } from "../formats/position.ts";
import { PositionError } from "../formats/position-error.ts";
import { showControls } from "../formats/quote.ts";
import { isSystemError, reportError } from "./output.ts";

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "no permission to read it",
};

export function fileLabel(file: string): string {
  return file === "-" ? "(standard input)" : showControls(file);
}

interface Reader<Content> {
  readonly maxBytes: number;
  tooLarge(): Error;
  parse(text: string): Content;
}

/** Reads the files in order, as UTF-8 or as their byte-order mark says. A bad one is reported, and does not stop the others. */
export async function* readFiles<Content>(
  files: readonly string[],
  { maxBytes, tooLarge, parse }: Reader<Content>,
): AsyncGenerator<{ readonly file: string; readonly content: Content }> {
  for (const file of files) {
    const content = await readBytes(file, maxBytes)
      .then((bytes) =>
        bytes.length > maxBytes ? Promise.reject(tooLarge()) : parse(legacyHookDecode(bytes)),
      )
      .catch((error) => report(file, error));
    if (content !== undefined) yield { file, content };
  }
}

export function readPositionFiles(files: readonly string[]) {
  return readFiles(files, {
    maxBytes: MAX_POSITION_BYTES,
    tooLarge: () => new PositionError(null, (say) => say.tooLarge()),
    parse: parsePosition,
  });
}

/** Reading stops just past the limit, so that even an endless stream is refused at once. */
async function readBytes(file: string, limit: number): Promise<Buffer> {
  const stream: AsyncIterable<Buffer> = file === "-" ? process.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

function report(file: string, error: unknown): undefined {
  const label = fileLabel(file);
  if (error instanceof PositionError)
    reportError(`${label}${error.line === null ? "" : `:${error.line}`}: ${error.message}`);
  else if (error instanceof FileError) reportError(`${label}: ${error.message}`);
  else if (isSystemError(error)) reportError(`${label}: ${FILE_FAULTS[error.code ?? ""] ?? error.message}`);
  else throw error;
}
