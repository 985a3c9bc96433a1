// Puts a position into a link, and takes it out of one that has been pasted.

import type { Position } from "../engine/resolve.ts";
import { readingsOf, withoutTracking } from "./link-cleaning.ts";
import { isPosition, makePosition } from "./position.ts";

export function makePositionLink(position: Position): string {
  return `#position=${encodeURIComponent(makePosition(position))}`;
}

/** The position in a pasted link, or else the text itself. */
export function positionTextIn(text: string): string {
  const [, hash] = /^\s*[<("]?\S*?(#(?:\S*&)?position=\S*)\s*$/i.exec(text) ?? [];
  if (hash === undefined) return text;
  const texts = readingsOf(withoutTracking(hash)).map(
    (reading) => new URLSearchParams(reading.slice(1)).get("position") ?? "",
  );
  return texts.find(isPosition) ?? texts[0] ?? text;
}
