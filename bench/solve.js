// The solver on 6×13 puzzles of five pieces. docs/puzzles.md gives the method.
import { bestMove } from "../src/bot/choose.ts";
import { solve } from "../src/bot/solve.ts";
import { playUntimed, seededPieces } from "../src/bot/untimed-game.ts";
import { parsePiece } from "../src/engine/piece.ts";
import { modeRules } from "../src/modes/table.ts";
import { elapsedMs, median } from "./statistics.ts";

const RULES = modeRules("practice");

/** Three colours each, so that no cycle is the same as another. */
const PIECES = ["RGB", "YOP", "GPR", "BYO", "ORG"].map(parsePiece);

/** From empty to nearly full, and built to set off long chains, which cost the most. */
function wells() {
  const boards = [];
  const turns = playUntimed({ ...RULES, pieces: seededPieces(1, 60, RULES.colours) }, (observation) => {
    boards.push(observation.board);
    return bestMove(observation, { aim: "chain", skill: 5 });
  });
  Array.from(turns);
  return boards.filter((_, index) => index % 3 === 0);
}

export function* measure() {
  // No line meets this goal, so none is cut short.
  const goal = { kind: "chain", steps: 99 };
  const seconds = wells().map(
    (board) => elapsedMs(() => solve({ ...RULES, board, pieces: PIECES, goal })) / 1000,
  );
  yield {
    key: "slowestSeconds",
    what: "five pieces on 6×13: the slowest of 20 wells",
    value: Math.max(...seconds),
    unit: "s",
    most: 2,
  };
  yield { key: "medianSeconds", what: "  the median", value: median(seconds), unit: "s" };
}
