// What is measured of a puzzle, both to choose it and to test it.
import { LIMITS, solve } from "../../src/bot/solve.ts";
import { traceMove } from "../../src/bot/trace.ts";
import { wellOf } from "../../src/engine/board.ts";
import { cycleUp, makePiece } from "../../src/engine/piece.ts";
import { reachableMoves } from "../../src/engine/reach.ts";
import { parsePosition } from "../../src/formats/position.ts";
import { positionRules } from "../../src/modes/table.ts";

/** The same for two puzzles that differ only by a mirror, by colours, or by how their pieces are cycled. */
function shapeOf({ board, pieces }) {
  const recolour = (text) => {
    const colours = [...new Set(text.match(/[A-Z]/g))];
    return text.replace(/[A-Z]/g, (letter) => colours.indexOf(letter));
  };
  const mirror = board.map((row) => [...row].reverse().join(""));
  const cyclings = pieces.reduce(
    (texts, piece) =>
      texts.flatMap((text) =>
        [piece, cycleUp(piece), cycleUp(cycleUp(piece))].map((one) => `${text} ${makePiece(one)}`),
      ),
    [""],
  );
  return [board, mirror].flatMap((rows) => cyclings.map((text) => recolour(rows.join("/") + text))).sort()[0];
}

/** Null unless it has exactly one solution. */
export function measure(file) {
  const position = parsePosition(file);
  const rules = positionRules(position, position.board);
  const { solutions, limit } = solve(rules, { ...LIMITS, solutions: 2 });
  if (limit !== null || solutions.length === 0) return null;

  let { board } = rules;
  const turns = solutions[0].map((move) => {
    const observation = { ...rules, board };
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
  const total = (figureOf) => turns.reduce((sum, turn) => sum + figureOf(turn), 0);
  return {
    moves: turns.length,
    longestChain: Math.max(...turns.map(({ steps }) => steps)),
    /** Moves that clear more at once than the right one. With any, taking the biggest clear fails. */
    lures: total(({ lures }) => lures),
    /** The bits of choice, the steps to foresee, and a little for the lures. */
    difficulty:
      total(({ choices, steps }) => Math.log2(choices) + steps) +
      Math.min(
        total(({ lures }) => lures),
        5,
      ) /
        10,
    jewelsLeft: board.join("").replaceAll(".", "").length,
    shape: shapeOf(rules),
  };
}
