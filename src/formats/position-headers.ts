import { type Move, type Piece, parseMove, parsePiece } from "../engine/piece.ts";
import { MAX_LEVEL, type PuzzleGoal } from "../engine/rules.ts";
import { ANY_WELL, type Size } from "../engine/well.ts";
import { PositionError } from "./position-error.ts";
import { quote } from "./quote.ts";

/** A row or a header's value, with each run of white space made one space, and the line that it is on. */
export interface Field {
  readonly text: string;
  readonly line: number | null;
}

const MAX_TITLE = 80;
const MAX_LIST = 100_000;

export function isWellSize(size: Size): boolean {
  return (["width", "height"] as const).every(
    (side) => size[side] >= ANY_WELL[side].min && size[side] <= ANY_WELL[side].max,
  );
}

export function readSize({ text, line }: Field): Size {
  const [, width, height] = /^(\d+) ?[x×] ?(\d+)$/i.exec(text) ?? [];
  const size = { width: Number(width), height: Number(height) };
  if (!isWellSize(size)) throw new PositionError(line, (say) => say.badSize(quote(text)));
  return size;
}

export function readLevel({ text, line }: Field): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_LEVEL) return Number(text);
  throw new PositionError(line, (say) => say.badLevel(quote(text)));
}

export function readGoal({ text, line }: Field): PuzzleGoal {
  if (/^clear$/i.test(text)) return { kind: "clear" };
  const steps = Number(/^chain ?(\d{1,3})$/i.exec(text)?.[1]);
  if (steps >= 1) return { kind: "chain", steps };
  throw new PositionError(line, (say) => say.badGoal(quote(text)));
}

export function readTitle({ text, line }: Field): string {
  const { length } = [...text.normalize()];
  if (length > MAX_TITLE) throw new PositionError(line, (say) => say.longTitle(length));
  return text;
}

export function readPieces(field: Field): Piece[] {
  return splitList(field, "pieces").map(({ text, line }) => {
    const piece = parsePiece(text);
    if (piece === undefined) throw new PositionError(line, (say) => say.badPiece(quote(text)));
    return piece;
  });
}

export function readMoves(field: Field, width: number): Move[] {
  return splitList(field, "moves").map((item) => readMove(item, width));
}

export function readMove({ text, line }: Field, width: number): Move {
  const move = parseMove(text);
  if (move === undefined) throw new PositionError(line, (say) => say.badMove(quote(text)));
  if (move.column < 0 || move.column >= width) {
    throw new PositionError(line, (say) => say.columnOutside(quote(text), width));
  }
  return move;
}

function splitList({ text, line }: Field, header: string): Field[] {
  const items = text.replace(/ ?@ ?/g, "@").match(/[^ ,]+/g) ?? [];
  if (items.length > MAX_LIST) throw new PositionError(line, (say) => say.tooMany(quote(header)));
  return items.map((item) => ({ text: item, line }));
}
