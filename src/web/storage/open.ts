import { signal } from "@preact/signals";
import { games } from "./history.ts";
import { shelf, shelveOldDraft } from "./shelf.ts";
import { followListing } from "./tickets.ts";
import { flushWrites, startWriteQueue } from "./write-queue.ts";

/** True once the first try at reading the database is over, whether or not it worked. */
export const historyIsOpen = signal(false);

export async function openStorage(): Promise<void> {
  startWriteQueue();
  games.open();
  shelf.open();
  followListing();
  await flushWrites();
  await shelveOldDraft();
  historyIsOpen.value = true;
}
