// Measures a puzzle. The puzzle maker chooses by these figures, and the tests check the packs with them.

import { sum } from "../../harness/statistics.ts";
import { LIMITS, type Puzzle, solve } from "../../src/bot/solve.ts";
import { traceMove } from "../../src/bot/trace.ts";
import { wellOf } from "../../src/engine/board.ts";
import { cycleUp, makePiece } from "../../src/engine/piece.ts";
import { reachableMoves } from "../../src/engine/reach.ts";
import { isPuzzleGoal } from "../../src/engine/rules.ts";
import { parsePosition } from "../../src/formats/position.ts";
import { positionSetup } from "../../src/modes/setup.ts";

export interface PuzzleFigures {
  readonly moves: number;
  readonly longestChain: number;
  /** Wrong moves that clear more than the right one. If there are any, taking the biggest clear fails. */
  readonly lures: number;
  /** The bits needed to pick each move, plus the chain steps to foresee, plus a little for the lures. */
  readonly difficulty: number;
  readonly jewelsLeft: number;
  /** Equal for two puzzles that differ only by a mirror, by colours, or by how their pieces are cycled. */
  readonly shape: string;
}

/** Replaces each colour with its order of first appearance. */
function numberColours(text: string): string {
  const colours: string[] = [...new Set(text.match(/[A-Z]/g))];
  return text.replace(/[A-Z]/g, (letter) => String(colours.indexOf(letter)));
}

function shapeOf({ board, pieces }: Puzzle): string {
  const mirror = board.map((row) => [...row].reverse().join(""));
  const cyclings = pieces.reduce(
    (texts, piece) =>
      texts.flatMap((text) =>
        [piece, cycleUp(piece), cycleUp(cycleUp(piece))].map((one) => `${text} ${makePiece(one)}`),
      ),
    [""],
  );
  const [first = ""] = [board, mirror]
    .flatMap((rows) => cyclings.map((text) => numberColours(rows.join("/") + text)))
    .sort();
  return first;
}

/** Takes a position file's text. Returns null unless it is a puzzle with exactly one solution. */
export function measure(file: string): PuzzleFigures | null {
  const { rules, goal } = positionSetup(parsePosition(file));
  if (!isPuzzleGoal(goal)) return null;
  const puzzle = { ...rules, goal };
  const { solutions, limit } = solve(puzzle, { ...LIMITS, solutions: 2 });
  const [solution] = solutions;
  if (limit !== null || solution === undefined) return null;

  let { board } = rules;
  const turns = solution.map((move) => {
    const observation = { ...rules, board, piece: move.piece, next: null };
    const clears = reachableMoves(wellOf(rules, board), move.piece, rules.entryRow).map(
      (other) => traceMove(observation, other).cleared.length,
    );
    const { cleared, steps, after } = traceMove(observation, move);
    board = after;
    return {
      steps,
      choices: clears.length,
      lures: clears.filter((jewels) => jewels > cleared.length).length,
    };
  });
  const lures = sum(turns.map((turn) => turn.lures));
  return {
    moves: turns.length,
    longestChain: Math.max(...turns.map(({ steps }) => steps)),
    lures,
    difficulty: sum(turns.map(({ choices, steps }) => Math.log2(choices) + steps)) + Math.min(lures, 5) / 10,
    jewelsLeft: board.join("").replaceAll(".", "").length,
    shape: shapeOf(puzzle),
  };
}
