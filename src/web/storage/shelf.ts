// The player's own puzzles.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { OwnPuzzle } from "../../formats/own-puzzle.ts";
import { isPosition } from "../../formats/position.ts";
import { randomId } from "../browser/random-id.ts";
import { createCollection } from "./collection.ts";
import type { Write } from "./database.ts";
import { load, loadForTab, remove, saveForTab } from "./stored.ts";
import { emptyQueue, queueWrites } from "./write-queue.ts";

export const shelf = createCollection("puzzles", OwnPuzzle);

/** The one that was changed last comes first. */
export function ownPuzzles(): OwnPuzzle[] {
  return shelf.all().sort((one, other) => other.savedAt - one.savedAt);
}

let lastSavedAt = 0;

function write(writes: readonly Write[]): void {
  shelf.apply(writes);
  queueWrites(writes);
}

export function savePuzzle(id: string, text: string): void {
  // Two that are saved within a millisecond must still keep their order.
  lastSavedAt = Math.max(Date.now(), lastSavedAt + 1);
  write([{ store: "puzzles", id, value: { id, savedAt: lastSavedAt, text } }]);
}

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

/** Returns the id of the puzzle with this text, which it adds unless it is there already. */
export function addToShelf(text: string): string {
  const id = shelf.all().find((puzzle) => puzzle.text === text)?.id ?? randomId();
  savePuzzle(id, text);
  return id;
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

/** A draft with any other key has been put on the shelf already. */
const OldDraft = v.strictObject({
  version: v.literal(1),
  text: v.string(),
  replaced: v.optional(v.string()),
});

/** The first release kept one draft in localStorage, with the one that it had replaced. */
export async function shelveOldDraft(): Promise<void> {
  const draft = load("editor", OldDraft);
  if (draft === undefined) return;
  for (const text of [draft.replaced ?? "", draft.text].filter(isPosition)) addToShelf(text);
  // The draft goes only once the database has its puzzles.
  await emptyQueue().then(
    () => remove("editor"),
    () => undefined,
  );
}
