// Deleting the player's own puzzles, putting them back, and adding those of a backup.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { OwnPuzzle } from "../../formats/own-puzzle.ts";
import { randomId } from "../browser/random-id.ts";
import type { Write } from "./database.ts";
import { shelf, write } from "./shelf.ts";
import { loadForTab, saveForTab } from "./stored.ts";

/** The puzzles that this tab has deleted, the latest last. */
export const deletedPuzzles = signal(loadForTab("deletedPuzzles", v.array(OwnPuzzle)) ?? []);

function setDeleted(puzzles: OwnPuzzle[]): void {
  deletedPuzzles.value = puzzles;
  saveForTab("deletedPuzzles", puzzles);
}

export function deletePuzzle(puzzle: OwnPuzzle): void {
  setDeleted([...deletedPuzzles.peek(), puzzle]);
  write([{ store: "puzzles", id: puzzle.id, value: undefined }]);
}

/** Puts the puzzle that was deleted last back in its place. It replaces none that has taken its id since. */
export function undoDelete(): void {
  const puzzle = deletedPuzzles.peek().at(-1);
  if (puzzle === undefined) return;
  const holder = shelf.get(puzzle.id);
  write(puzzlesToMerge(holder ? [holder] : [], [puzzle]));
  setDeleted(deletedPuzzles.peek().slice(0, -1));
}

/** The writes that add a backup's puzzles. One that has been changed on either side is kept both ways. */
export function puzzlesToMerge(own: readonly OwnPuzzle[], incoming: readonly OwnPuzzle[]): Write[] {
  const [ids, texts] = [new Set(own.map(({ id }) => id)), new Set(own.map(({ text }) => text))];
  return incoming
    .filter(({ text }) => !texts.has(text))
    .map((puzzle) => {
      const id = ids.has(puzzle.id) ? randomId() : puzzle.id;
      ids.add(id);
      return { store: "puzzles", id, value: { ...puzzle, id } };
    });
}
