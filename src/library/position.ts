import { makePiece } from "../engine/piece.ts";
import { resolve } from "../engine/resolve.ts";
import type { PuzzleGoal } from "../engine/rules.ts";
import { parsePosition } from "../formats/position.ts";
import { readMove } from "../formats/position-headers.ts";

/** A still well: nothing hangs in the air, and there is no triple. */
export interface Position {
  readonly width: number;
  readonly height: number;
  readonly level: number;
  /** The rows from the highest jewel down to the floor. */
  readonly board: readonly string[];
  /** True when a jewel stands above the rim. */
  readonly over: boolean;
  /** The file's `pieces`, such as `"RGB"`. Playing a move does not use them up. */
  readonly pieces: readonly string[];
  readonly goal: PuzzleGoal | null;
  readonly title: string | null;
}

export interface MoveResult {
  readonly position: Position;
  /** The number of jewels cleared at each step. */
  readonly chain: readonly number[];
  readonly points: number;
}

/**
 * Reads a position file's text, settles the well and plays the file's `moves`.
 * @throws PositionError, with the line and the cause.
 */
export function readPosition(text: string): Position {
  if (typeof text !== "string") throw new TypeError('a position must be a string; read its file as "utf8"');
  const file = parsePosition(text);
  const { width, height, level, goal, title } = file;
  const { board, over } = resolve(file);
  return { width, height, level, board, over, pieces: file.pieces.map(makePiece), goal, title };
}

/**
 * Plays a move such as `"RGB@3"`, reachable or not, and leaves `position` as it was.
 * @throws PositionError if the move or the position cannot be read, and RangeError if the game is over.
 */
export function playMove(position: Position, move: string): MoveResult {
  const start = settled(position);
  const moves = [readMove({ text: move.replace(/\s/g, ""), line: null }, start.width)];
  const { board, over, chains, score } = resolve({ ...start, moves, pieces: [] });
  return { position: { ...position, board, over }, chain: chains.flat(), points: score };
}

/** A caller may have made or edited a position, so it is checked and settled as a file's would be. */
export function settled({ width, height, level, board, over }: Position): Position {
  if (over) throw new RangeError("the game is over: a jewel stands above the rim");
  return readPosition([`size: ${width}x${height}`, `level: ${level}`, ...board].join("\n"));
}
