// The player's own puzzles.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { OwnPuzzle } from "../../formats/own-puzzle.ts";
import { isPosition } from "../../formats/position.ts";
import { randomId } from "../browser/random-id.ts";
import type { Write } from "./database.ts";
import { storedPuzzles } from "./history.ts";
import { loadForTab, remove, saveForTab } from "./stored.ts";
import { emptyQueue, queueWrites } from "./write-queue.ts";

/** Each record's text is parsed only once. */
const checked = new WeakMap<OwnPuzzle, boolean>();

/** A puzzle whose text is damaged is left where it is, and not shown. */
function isReadable(puzzle: OwnPuzzle): boolean {
  const verdict = checked.get(puzzle) ?? isPosition(puzzle.text);
  checked.set(puzzle, verdict);
  return verdict;
}

/** The one that was changed last comes first. */
export function ownPuzzles(): OwnPuzzle[] {
  return storedPuzzles
    .all()
    .filter(isReadable)
    .sort((one, other) => other.savedAt - one.savedAt);
}

export function ownPuzzle(id: string): OwnPuzzle | undefined {
  const puzzle = storedPuzzles.get(id);
  return puzzle && isReadable(puzzle) ? puzzle : undefined;
}

let lastSavedAt = 0;

function write(writes: readonly Write[]): void {
  storedPuzzles.apply(writes);
  queueWrites(writes);
}

export function savePuzzle(id: string, text: string): void {
  // Two that are saved within a millisecond must still keep their order.
  lastSavedAt = Math.max(Date.now(), lastSavedAt + 1);
  write([{ store: "puzzles", id, value: { id, savedAt: lastSavedAt, text } }]);
}

/** Returns the id of the puzzle with this text, which it adds unless it is there already. */
export function addToShelf(text: string): string {
  const id = storedPuzzles.all().find((puzzle) => puzzle.text === text)?.id ?? randomId();
  savePuzzle(id, text);
  return id;
}

export async function shelveOldDraft(texts: readonly string[]): Promise<void> {
  for (const text of texts.filter(isPosition)) addToShelf(text);
  // The draft goes only once the database has its puzzles.
  await emptyQueue().then(
    () => remove("editor"),
    () => undefined,
  );
}

/** The puzzles that this tab has deleted, the latest last. */
export const deletedPuzzles = signal(
  loadForTab("deletedPuzzles", v.array(OwnPuzzle))?.filter(isReadable) ?? [],
);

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
  const holder = ownPuzzle(puzzle.id);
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
