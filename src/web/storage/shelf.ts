// The player's own puzzles.

import * as v from "valibot";
import { OwnPuzzle } from "../../formats/own-puzzle.ts";
import { isPosition } from "../../formats/position.ts";
import { randomId } from "../browser/random-id.ts";
import { createCollection } from "./collection.ts";
import type { Write } from "./database.ts";
import { load, remove } from "./stored.ts";
import { emptyQueue, queueWrites } from "./write-queue.ts";

export const shelf = createCollection("puzzles", OwnPuzzle);

/** The one that was changed last comes first. */
export function ownPuzzles(): OwnPuzzle[] {
  return shelf.all().sort((one, other) => other.savedAt - one.savedAt);
}

let lastSavedAt = 0;

export function write(writes: readonly Write[]): void {
  shelf.apply(writes);
  queueWrites(writes);
}

export function savePuzzle(id: string, text: string): void {
  // Two that are saved within a millisecond must still keep their order.
  lastSavedAt = Math.max(Date.now(), lastSavedAt + 1);
  write([{ store: "puzzles", id, value: { id, savedAt: lastSavedAt, text } }]);
}

/** Returns the id of the puzzle with this text, which it adds unless it is there already. */
export function addToShelf(text: string): string {
  const id = shelf.all().find((puzzle) => puzzle.text === text)?.id ?? randomId();
  savePuzzle(id, text);
  return id;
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
