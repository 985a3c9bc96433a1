import { isColour, type Jewel, MAGIC_JEWEL, makeJewel, parseJewel } from "./jewel.ts";

/** Three jewels in one number, three bits each, so that handling a piece allocates nothing. */
export type Piece = number;

/** A piece as it lands. Columns count from 0 in the engine, and from 1 in text. */
export interface Move {
  readonly piece: Piece;
  readonly column: number;
}

export const PIECE_LENGTH = 3;
export const MAGIC_PIECE = pieceOf(MAGIC_JEWEL, MAGIC_JEWEL, MAGIC_JEWEL);

export function pieceOf(top: Jewel, middle: Jewel, bottom: Jewel): Piece {
  return (top << 6) | (middle << 3) | bottom;
}

/** The jewel at `place`, where 0 is the bottom. */
export function jewelOf(piece: Piece, place: number): Jewel {
  return (piece >> (3 * place)) & 7;
}

export function cycleUp(piece: Piece): Piece {
  return pieceOf(jewelOf(piece, 1), jewelOf(piece, 0), jewelOf(piece, 2));
}

export function cycleDown(piece: Piece): Piece {
  return pieceOf(jewelOf(piece, 0), jewelOf(piece, 2), jewelOf(piece, 1));
}

export function makePiece(piece: Piece): string {
  return makeJewel(jewelOf(piece, 2)) + makeJewel(jewelOf(piece, 1)) + makeJewel(jewelOf(piece, 0));
}

export function parsePiece(text: string): Piece | undefined {
  if (text.length !== PIECE_LENGTH) return undefined;
  if (text === makePiece(MAGIC_PIECE)) return MAGIC_PIECE;
  const [top, middle, bottom] = [...text].map(parseJewel);
  return isColour(top) && isColour(middle) && isColour(bottom) ? pieceOf(top, middle, bottom) : undefined;
}

export function makeMove({ piece, column }: Move): string {
  return `${makePiece(piece)}@${column + 1}`;
}

export function parseMove(text: string): Move | undefined {
  const [, letters = "", column] = /^(.{3})@(\d+)$/.exec(text) ?? [];
  const piece = parsePiece(letters);
  return piece === undefined ? undefined : { piece, column: Number(column) - 1 };
}
