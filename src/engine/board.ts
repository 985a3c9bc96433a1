import { isColour, makeJewel, parseJewel } from "./jewel.ts";
import { createWell, highestStack, jewelAt, type Size, stackJewel, type Well } from "./well.ts";

/** A well as text: its rows from the highest jewel down to the floor. */
export type Board = readonly string[];

export function makeBoard(well: Well): string[] {
  const board: string[] = [];
  for (let row = highestStack(well) - 1; row >= 0; row--) {
    let letters = "";
    for (let column = 0; column < well.width; column++) letters += makeJewel(jewelAt(well, column, row));
    board.push(letters);
  }
  return board;
}

/** Stacks the board's jewels in a new well, so any that hang in the air have fallen. */
export function wellOf(size: Size, board: Board): Well {
  const well = createWell(size);
  for (const letters of board.toReversed()) {
    for (let column = 0; column < well.width; column++) {
      const jewel = parseJewel(letters.charAt(column));
      if (isColour(jewel)) stackJewel(well, column, jewel);
    }
  }
  return well;
}

/** Adds empty rows on top until the board has this height. */
export function padded(board: Board, width: number, height: number): Board {
  return [...Array<string>(Math.max(height - board.length, 0)).fill(".".repeat(width)), ...board];
}

export function withLetter(letters: string, column: number, letter: string): string {
  return letters.slice(0, column) + letter + letters.slice(column + 1);
}
