import { MAGIC_PIECE, type Piece, pieceOf } from "./piece.ts";
import { createRandom, drawBelow, type Random } from "./random.ts";
import { magicEarned, type Rules } from "./rules.ts";

/** The pieces to come. */
export interface Queue {
  /** The piece on show. Null once the limit of pieces has been dealt. */
  next: Piece | null;
  readonly random: Random;
  /** How many pieces have been dealt: in all, of the given ones, and of the earned magic ones. */
  dealt: number;
  given: number;
  magic: number;
}

export function createQueue(rules: Rules, seed: number): Queue {
  const queue: Queue = { next: null, random: createRandom(seed), dealt: 0, given: 0, magic: 0 };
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
  if (queue.dealt === rules.pieceLimit) return null;
  queue.dealt++;
  if (queue.magic < magicEarned(rules, jewels)) {
    queue.magic++;
    return MAGIC_PIECE;
  }
  const given = rules.pieces[queue.given];
  if (given !== undefined) {
    queue.given++;
    return given;
  }
  return drawPiece(queue.random, rules.colours);
}

export function drawPiece(random: Random, colours: number): Piece {
  const colour = () => 1 + drawBelow(random, colours);
  return pieceOf(colour(), colour(), colour());
}
