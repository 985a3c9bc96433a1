import { signal } from "@preact/signals";
import * as v from "valibot";
import { games, storedPuzzles } from "./history.ts";
import { load } from "./stored.ts";
import { followListing } from "./tickets.ts";
import { flushWrites, startWriteQueue } from "./write-queue.ts";

/** True once the first try at reading the database is over, whether or not it worked. */
export const historyIsOpen = signal(false);

/** A draft with any other key has been put on the shelf already. */
const OldDraft = v.strictObject({
  version: v.literal(1),
  text: v.string(),
  replaced: v.optional(v.string()),
});

/** The first release kept one draft in localStorage, with the one that it had replaced. It stays if the shelf does not load. */
async function moveOldDraft(): Promise<void> {
  const draft = load("editor", OldDraft);
  if (draft === undefined) return;
  const shelf = await import("./shelf.ts").catch(() => undefined);
  await shelf?.shelveOldDraft([draft.replaced ?? "", draft.text]);
}

export async function openStorage(): Promise<void> {
  startWriteQueue();
  games.open();
  storedPuzzles.open();
  followListing();
  await flushWrites();
  await moveOldDraft();
  historyIsOpen.value = true;
}
