/** Why a position is refused, in English. The page has the same table in its other languages. */
export const POSITION_CAUSES = {
  tooLarge: () => "the text is larger than the limit of 1 MiB",
  empty: () => "the text is empty: it has no header and no row",
  unknownHeader: (name: string) =>
    `unknown header ${name}; the headers are size, level, moves, pieces, goal and title`,
  repeatedHeader: (name: string, line: number) => `the header ${name} is given twice, first on line ${line}`,
  missingColon: (name: string) => `the header ${name} needs a colon after it`,
  lateHeader: (name: string) => `the header ${name} comes after a row; headers go above the well`,
  badSize: (text: string) => `the size ${text} is not WIDTHxHEIGHT, from 3x3 to 32x64`,
  badLevel: (text: string) => `the level ${text} is not a whole number from 0 to 99`,
  badGoal: (text: string) => `the goal ${text} is not "clear", or "chain N" with N from 1 to 999`,
  longTitle: (length: number) => `the title has ${length} characters; the limit is 80`,
  badPiece: (text: string) => `${text} is not a piece: write three of R O Y G B P, or ***`,
  badMove: (text: string) =>
    `${text} is not a move: write three of R O Y G B P, or ***, then @ and a column, as in RGB@3`,
  columnOutside: (text: string, width: number) =>
    `the column of ${text} is outside the well, whose columns are 1 to ${width}`,
  tooMany: (name: string) => `${name} lists more than the limit of 100,000`,
  unknownLetter: (letter: string) =>
    `unknown letter ${letter}; a cell is one of R O Y G B P, or a dot if empty`,
  badWidth: (cells: number) => `this row is ${cells} wide; a well's width is from 3 to 32`,
  unequalRow: (cells: number, width: number) => `this row is ${cells} wide, but the well's width is ${width}`,
  tooManyRows: (rows: number, height: number) => `there are ${rows} rows, but the well holds only ${height}`,
};

type Explain = (say: typeof POSITION_CAUSES) => string;

/** A position or a move that cannot be read. `message` is the cause. */
export class PositionError extends Error {
  override readonly name = "PositionError";
  /** Counts from 1. Null when no one line is at fault. */
  readonly line: number | null;
  /** @internal Gives the cause in the language of the table that it is handed. */
  readonly explain: Explain;

  /** @internal */
  constructor(line: number | null, explain: Explain) {
    super(explain(POSITION_CAUSES));
    this.line = line;
    this.explain = explain;
  }
}
