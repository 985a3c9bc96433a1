import { MAGIC_PIECE, type Piece, pieceOf } from "./piece.ts";
import { createRandom, drawBelow, type Random } from "./random.ts";
import { hasFixedPieces, magicEarned, type Rules } from "./rules.ts";

/** The pieces to come. */
export interface Queue {
  /** The piece on show. Null when a puzzle has no more. */
  next: Piece | null;
  readonly random: Random;
  /** How many pieces have been dealt, of the given ones and of the earned magic ones. */
  given: number;
  magic: number;
}

export function createQueue(rules: Rules, seed: number): Queue {
  const queue: Queue = { next: null, random: createRandom(seed), given: 0, magic: 0 };
  queue.next = deal(queue, rules, 0);
  return queue;
}

/** Takes the piece on show, and shows another. `jewels` is the number cleared so far, which earns magic. */
export function takePiece(queue: Queue, rules: Rules, jewels: number): Piece | null {
  const piece = queue.next;
  queue.next = deal(queue, rules, jewels);
  return piece;
}

function deal(queue: Queue, rules: Rules, jewels: number): Piece | null {
  if (queue.magic < magicEarned(rules, jewels)) {
    queue.magic++;
    return MAGIC_PIECE;
  }
  const given = rules.pieces[queue.given];
  if (given !== undefined) {
    queue.given++;
    return given;
  }
  if (hasFixedPieces(rules)) return null;
  return drawPiece(queue.random, rules.colours);
}

export function drawPiece(random: Random, colours: number): Piece {
  const colour = () => 1 + drawBelow(random, colours);
  return pieceOf(colour(), colour(), colour());
}
