import fc from "fast-check";
import { makeMove, parsePiece } from "../../src/engine/piece.ts";
import { parsePosition } from "../../src/formats/position.ts";
import { positionSetup } from "../../src/modes/setup.ts";

/** What a player sees at the start of a position file. */
export function observationIn(file) {
  const position = parsePosition(file);
  const { width, height, entryRow, colours, board, pieces } = positionSetup(position).rules;
  return { width, height, entryRow, colours, board, piece: pieces[0], next: pieces[1] ?? null };
}

const anyLetters = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(..."ROYGBP"), minLength, maxLength, size: "max" });

/** Still wells of several sizes, with stacks up to the rim. */
export const anyObservation = fc
  .tuple(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 3, max: 10 }))
  .chain(([width, height]) =>
    fc.tuple(
      fc.constant(height),
      fc.array(anyLetters(0, height), { minLength: width, maxLength: width }),
      fc.oneof({ arbitrary: anyLetters(3, 3), weight: 5 }, fc.constant("***")),
      anyLetters(3, 3),
    ),
  )
  .map(([height, stacks, piece, next]) => {
    const rows = Array.from({ length: height }, (_, row) =>
      stacks.map((stack) => stack[row] ?? ".").join(""),
    );
    return observationIn(
      [`size: ${stacks.length}x${height}`, `pieces: ${piece} ${next}`, ...rows.toReversed()].join("\n"),
    );
  });

export const texts = (moves) => moves.map(makeMove);

export const MAGIC = parsePiece("***");
