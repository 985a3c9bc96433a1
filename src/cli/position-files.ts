import { isUtf8 } from "node:buffer";
import { MAX_POSITION_BYTES, parsePosition, splitLines } from "../formats/position.ts";
import { PositionError } from "../formats/position-error.ts";
import { readFiles } from "./input-files.ts";

export function readPositionFiles(files: readonly string[]) {
  return readFiles(files, MAX_POSITION_BYTES, (bytes) => {
    if (bytes.length > MAX_POSITION_BYTES) throw new PositionError(null, (say) => say.tooLarge());
    return parsePosition(decode(bytes));
  });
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
