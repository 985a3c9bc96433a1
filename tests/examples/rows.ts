import type { Tablero } from "../../examples/columnas.ts";

/** Writes the example's board as the library does: rows from the top down to the floor. */
export function rowsOf(board: Tablero, height = Math.max(...board.map((column) => column.length))): string[] {
  const row = (y: number) => board.map((column) => column[y] ?? ".").join("");
  return Array.from({ length: height }, (_, y) => row(y)).reverse();
}
