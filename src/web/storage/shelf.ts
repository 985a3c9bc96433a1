// The player's own puzzles.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { OwnPuzzle } from "../../formats/own-puzzle.ts";
import { isPosition } from "../../formats/position.ts";
import { randomId } from "../browser/random-id.ts";
import { createCollection } from "./collection.ts";
import type { Write } from "./database.ts";
import { load, loadForTab, save, saveForTab } from "./stored.ts";
import { queueWrites } from "./write-queue.ts";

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

const OldDraft = v.object({
  version: v.literal(1),
  text: v.string(),
  replaced: v.optional(v.string()),
  /** The texts that have been put on the shelf. A tab of the old release may still write others. */
  shelved: v.optional(v.array(v.string()), []),
});

/** The first release kept one draft in localStorage, with the one that it had replaced. */
export function shelveOldDraft(): void {
  const draft = load("editor", OldDraft);
  if (draft === undefined) return;
  const texts = [draft.replaced ?? "", draft.text].filter(isPosition);
  for (const text of texts) if (!draft.shelved.includes(text)) addToShelf(text);
  save("editor", { version: 1, shelved: texts });
}
