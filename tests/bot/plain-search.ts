// The rules' own words for a solution, with none of the engine's code.
import { columnsOf, referenceMove } from "../engine/reference.ts";

function reachableColumns(columns, entryRow) {
  const entry = Math.floor(columns.length / 2);
  const edge = Math.max(entryRow, columns[entry].length);
  const isOpen = (to) =>
    columns.slice(Math.min(to, entry), Math.max(to, entry) + 1).every(({ length }) => length <= edge);
  return [...columns.keys()].filter(isOpen);
}

export function plainSolutions({ width, height, entryRow, board, pieces, goal }) {
  function from(columns, [piece, ...later]) {
    if (piece === undefined) return [];
    const cycles = new Set([0, 1, 2].map((by) => piece.slice(by) + piece.slice(0, by)));
    const moves = reachableColumns(columns, entryRow).flatMap((column) =>
      [...cycles].map((cycle) => `${cycle}@${column + 1}`),
    );
    return moves.flatMap((move) => {
      const after = referenceMove(columns, move, 0);
      if (after.columns.some(({ length }) => length > height)) return [];
      const isMet =
        goal.kind === "clear" ? after.columns.flat().length === 0 : after.chain.length >= goal.steps;
      return isMet ? [move] : from(after.columns, later).map((rest) => `${move} ${rest}`);
    });
  }
  return from(columnsOf(board, width), pieces);
}
