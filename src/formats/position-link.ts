// Puts a position into a link, and takes it out again.

import type { Position } from "../engine/resolve.ts";
import { positionSetup, type Setup } from "../modes/setup.ts";
import { readingsOf, withoutTracking } from "./link-cleaning.ts";
import { LinkError } from "./link-error.ts";
import { isPosition, makePosition, parsePosition } from "./position.ts";
import { PositionError } from "./position-error.ts";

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

function readPositionField(text: string): Position {
  try {
    return parsePosition(text);
  } catch (error) {
    if (!(error instanceof PositionError)) throw error;
    throw new LinkError((say) => say.badLink.badPosition(error.line, error.explain(say.positionCauses)));
  }
}

/** The game that a link's position starts. Throws a `LinkError`. */
export function parsePositionLink(text: string, seed: number | null): Setup {
  const position = readPositionField(text);
  const setup = positionSetup(position, seed);
  if (setup.rules.board.length > position.height) throw new LinkError((say) => say.badLink.alreadyOver());
  if (position.goal && position.pieces.length === 0)
    throw new LinkError((say) => say.badLink.goalWithoutPieces());
  return setup;
}
