// The solver on 6×13 puzzles of five pieces. docs/puzzles.md gives the method.

import { elapsedMs, median } from "../harness/statistics.ts";
import { bestMove } from "../src/bot/choose.ts";
import { solve } from "../src/bot/solve.ts";
import { playUntimed, seededPieces } from "../src/bot/untimed-game.ts";
import type { Board } from "../src/engine/board.ts";
import { parsePiece } from "../src/engine/piece.ts";
import { modeRules } from "../src/modes/setup.ts";
import type { Figure } from "./figure.ts";

const RULES = modeRules("practice");

/** Each has three colours, so the solver must try all three cycles. */
const PIECES = ["RGB", "YOP", "GPR", "BYO", "ORG"].flatMap((text) => parsePiece(text) ?? []);

/** Boards from a game of the chain bot, from empty to nearly full. Long chains cost the solver the most. */
function sampleBoards(): Board[] {
  const boards: Board[] = [];
  const turns = playUntimed({ ...RULES, pieces: seededPieces(1, 60, RULES.colours) }, (observation) => {
    boards.push(observation.board);
    return bestMove(observation, { aim: "chain", skill: 5 });
  });
  Array.from(turns);
  return boards.filter((_, index) => index % 3 === 0);
}

export function* measure(): Generator<Figure> {
  // No sequence of moves meets this goal, so the solver tries them all.
  const goal = { kind: "chain", steps: 99 } as const;
  const seconds = sampleBoards().map(
    (board) => elapsedMs(() => solve({ ...RULES, board, pieces: PIECES, goal })) / 1000,
  );
  yield {
    key: "slowestSeconds",
    label: "five pieces on 6×13: the slowest of 20 wells",
    value: Math.max(...seconds),
    unit: "s",
    max: 2,
  };
  yield { key: "medianSeconds", label: "  the median", value: median(seconds), unit: "s" };
}
