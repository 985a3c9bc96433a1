import { createHash } from "node:crypto";
import type { Move, Piece } from "../../engine/piece.ts";
import { playNextTick, type Recording, startPlayback } from "../../formats/tape.ts";

/** A piece can be placed in 18 ways, so two people do not agree on this many by chance. */
const OPENING_MOVES = 24;

/**
 * A hash of a game's seed and first moves. It is the same for a copy with other timing, idle presses or another
 * ending, and for its mirror image. It is null for a game that two people could well both play: one that is over
 * sooner, or in which no piece is cycled. Stored openings depend on this.
 */
export function openingOf(recording: Recording): string | null {
  const playback = startPlayback(recording);
  const moves: Move[] = [];
  let entered: Piece | undefined;
  let hasCycled = false;
  while (moves.length < OPENING_MOVES && playback.ticks < recording.ticks) {
    for (const event of playNextTick(playback, recording).flat()) {
      if (event.kind === "enter") entered = event.piece;
      if (event.kind !== "lock") continue;
      moves.push(event.move);
      hasCycled ||= event.move.piece !== entered;
    }
  }
  if (moves.length < OPENING_MOVES || !hasCycled) return null;
  const plain = moves.map(({ piece, column }) => `${piece}@${column}`).join();
  const mirrored = moves.map(({ piece, column }) => `${piece}@${recording.rules.width - 1 - column}`).join();
  return createHash("sha256")
    .update(`${recording.seed} ${[plain, mirrored].sort()[0]}`)
    .digest("hex");
}
