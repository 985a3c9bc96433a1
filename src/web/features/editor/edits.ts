// Each edit returns a new position, or the same one if nothing changes.

import { padded, withLetter } from "../../../engine/board.ts";
import { copyGame, type Game, levelOf } from "../../../engine/game.ts";
import { EMPTY, type Jewel, MAGIC_JEWEL, makeJewel } from "../../../engine/jewel.ts";
import { jewelOf, MAGIC_PIECE, pieceOf } from "../../../engine/piece.ts";
import type { Position } from "../../../engine/resolve.ts";
import { isPuzzleGoal, MAX_LEVEL } from "../../../engine/rules.ts";
import { tick } from "../../../engine/tick.ts";
import type { Cell } from "../../../engine/well.ts";
import { practiceFrom } from "../../../modes/practice.ts";

/** Red, green and blue. */
export const FIRST_PIECE = pieceOf(1, 4, 5);

export const BLANK: Position = {
  width: 6,
  height: 13,
  level: 0,
  board: [],
  moves: [],
  pieces: [FIRST_PIECE],
  goal: null,
  title: null,
};

/** A jewel may be left hanging, as in a file: it falls when the position is played. */
export function paintWell(position: Position, { column, row }: Cell, jewel: Jewel): Position {
  const { width, height, board } = position;
  const rows = padded(board, width, height);
  const letters = rows[height - 1 - row];
  if (letters === undefined || jewel === MAGIC_JEWEL || letters[column] === makeJewel(jewel)) return position;
  const painted = rows.with(height - 1 - row, withLetter(letters, column, makeJewel(jewel)));
  const top = painted.findIndex((text) => /[^.]/.test(text));
  return { ...position, board: top < 0 ? [] : painted.slice(top) };
}

/** The pieces are columns. Magic takes a whole piece, and so does the colour that replaces it. */
export function paintPiece(position: Position, { column, row }: Cell, jewel: Jewel): Position {
  const old = position.pieces[column];
  if (old === undefined || jewel === EMPTY) return position;
  const isWhole = jewel === MAGIC_JEWEL || old === MAGIC_PIECE;
  const at = (place: number) => (isWhole || place === row ? jewel : jewelOf(old, place));
  const piece = pieceOf(at(2), at(1), at(0));
  return piece === old ? position : { ...position, pieces: position.pieces.with(column, piece) };
}

/** The game's well once it is still, with the pieces in sight. Jewels above the rim are left out. */
export function positionOf(live: Game, title: string | null): Position {
  const game = copyGame(live);
  while (game.phase.kind === "bursting" || game.phase.kind === "collapsing") tick(game, []);
  const { width, height, board, pieces } = practiceFrom(game, title).rules;
  const level = Math.min(levelOf(game), MAX_LEVEL);
  return {
    width,
    height,
    level,
    board: board.slice(-height),
    moves: [],
    pieces,
    goal: isPuzzleGoal(game.goal) ? game.goal : null,
    title,
  };
}
