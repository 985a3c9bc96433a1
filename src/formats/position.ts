import type { Board } from "../engine/board.ts";
import { MAGIC_JEWEL, parseJewel } from "../engine/jewel.ts";
import { makeMove, makePiece } from "../engine/piece.ts";
import type { Position } from "../engine/resolve.ts";
import type { Size } from "../engine/well.ts";
import { PositionError } from "./position-error.ts";
import {
  type Field,
  isWellSize,
  readGoal,
  readLevel,
  readMoves,
  readPieces,
  readSize,
  readTitle,
} from "./position-headers.ts";
import { quote } from "./quote.ts";

export const MAX_POSITION_BYTES = 2 ** 20;

const HEADERS = ["size", "level", "moves", "pieces", "goal", "title"] as const;
type Headers = Partial<Record<(typeof HEADERS)[number], Field>>;

/** Reads a position file whole, or throws a `PositionError`. */
export function parsePosition(text: string): Position {
  if (text.length > MAX_POSITION_BYTES) throw new PositionError(null, (say) => say.tooLarge());
  const { headers, rows } = splitFile(text);
  const size = headers.size ? readSize(headers.size) : defaultSize(rows[0]);
  return {
    ...size,
    level: headers.level ? readLevel(headers.level) : 0,
    moves: headers.moves ? readMoves(headers.moves, size.width) : [],
    pieces: headers.pieces ? readPieces(headers.pieces) : [],
    goal: headers.goal ? readGoal(headers.goal) : null,
    title: headers.title?.text ? readTitle(headers.title) : null,
    board: fitRows(rows, size),
  };
}

export function isPosition(text: string): boolean {
  try {
    parsePosition(text);
    return true;
  } catch {
    return false;
  }
}

/** The text that `parsePosition` reads back. Headers that have their defaults are left out, but for the size. */
export function makePosition({ title, width, height, level, moves, pieces, goal, board }: Position): string {
  const headers = {
    title,
    size: `${width}x${height}`,
    level: level > 0 && level,
    goal: goal && (goal.kind === "clear" ? "clear" : `chain ${goal.steps}`),
    moves: moves.map(makeMove).join(" "),
    pieces: pieces.map(makePiece).join(" "),
  };
  const lines = Object.entries(headers).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
  return [...lines, "", ...board, ""].join("\n");
}

function splitFile(file: string): { headers: Headers; rows: Field[] } {
  const headers: Headers = {};
  const rows: Field[] = [];
  for (const [index, typed] of file.split(/\r\n|\r|\n/).entries()) {
    const line = index + 1;
    // `\s` takes in the byte-order mark too.
    const text = typed.replace(/\s+/g, " ").trim();
    if (text === "" || text.startsWith("#")) continue;

    const colon = text.indexOf(":");
    if (colon < 0) {
      rows.push(readRow({ text, line }));
      continue;
    }
    const word = text.slice(0, colon).trim();
    const name = HEADERS.find((header) => header === word.toLowerCase());
    if (name === undefined) throw new PositionError(line, (say) => say.unknownHeader(quote(word)));
    const first = headers[name]?.line;
    if (first) throw new PositionError(line, (say) => say.repeatedHeader(quote(name), first));
    if (rows.length > 0) throw new PositionError(line, (say) => say.lateHeader(quote(name)));
    headers[name] = { text: text.slice(colon + 1).trim(), line };
  }
  if (rows.length === 0 && Object.keys(headers).length === 0) {
    throw new PositionError(1, (say) => say.empty());
  }
  return { headers, rows };
}

function readRow({ text, line }: Field): Field {
  const header = HEADERS.find((name) => text.toLowerCase().startsWith(name));
  if (header) throw new PositionError(line, (say) => say.missingColon(quote(header)));
  const letters = text.replaceAll(" ", "");
  for (const letter of letters) {
    const jewel = parseJewel(letter);
    if (jewel === undefined || jewel === MAGIC_JEWEL) {
      throw new PositionError(line, (say) => say.unknownLetter(quote(letter)));
    }
  }
  return { text: letters.toUpperCase(), line };
}

function defaultSize(firstRow: Field | undefined): Size {
  if (firstRow === undefined) return { width: 6, height: 13 };
  const width = firstRow.text.length;
  const size = { width, height: width === 10 ? 14 : 13 };
  if (!isWellSize(size)) throw new PositionError(firstRow.line, (say) => say.badWidth(width));
  return size;
}

function fitRows(rows: readonly Field[], { width, height }: Size): Board {
  return rows.map(({ text, line }, index) => {
    if (text.length !== width) throw new PositionError(line, (say) => say.unequalRow(text.length, width));
    if (index >= height) throw new PositionError(line, (say) => say.tooManyRows(rows.length, height));
    return text;
  });
}
