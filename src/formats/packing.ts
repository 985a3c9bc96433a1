import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { FileError, inMib } from "./file-error.ts";

/** Deflate can swell a thousandfold, so it is fed in small pieces and stopped as soon as it is past its limit. */
const PIECE = 1024;

/** Deflated, in the base64 that an address can hold. */
export function pack(bytes: Uint8Array): string {
  return btoa(strFromU8(deflateSync(bytes, { level: 9 }), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export function unpack(text: string, limit: number): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate((piece) => {
    length += piece.length;
    if (length > limit) throw new FileError((say) => say.unpacksTooLarge(inMib(limit)));
    pieces.push(piece);
  });
  try {
    const packed = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let at = 0; at < packed.length; at += PIECE) {
      inflate.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    }
  } catch (error) {
    throw error instanceof FileError ? error : new FileError((say) => say.cutShort());
  }

  const bytes = new Uint8Array(length);
  let filled = 0;
  for (const piece of pieces) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}
