// Every write to the database goes through here. It stays queued, and is tried again, until the database has taken it.

import { signal } from "@preact/signals";
import { createEmitter } from "../browser/emitter.ts";
import { listen } from "../browser/listen.ts";
import type { StorageFault, Store, Write } from "./database.ts";
import { faultOf, readAll, writeAll } from "./database.ts";
import { addToJournal, keyOfWrite, readJournal, removeFromJournal } from "./journal.ts";

const RETRY_MS = 3000;

const queue = new Map<string, Write>();
let otherTabs: BroadcastChannel | undefined;
let retry: number | undefined;
let isLeaving = false;
/** Reads that have failed, to be tried again with the writes. */
const reads = new Set<() => Promise<void>>();

/** Why the database cannot be used just now, or null. */
export const storageFault = signal<StorageFault | null>(null);
/** Gives what another tab has written, replays aside. */
export const writtenByOtherTab = createEmitter<readonly Write[]>();

export function startWriteQueue(): void {
  otherTabs = new BroadcastChannel("columnas.writes");
  otherTabs.addEventListener("message", ({ data }: MessageEvent<Write[]>) => writtenByOtherTab.emit(data));
  for (const write of readJournal()) queue.set(keyOfWrite(write), write);
  // WebKit drops the transactions of a page that is closing.
  listen("pagehide", () => {
    isLeaving = true;
    addToJournal([...queue.values()]);
  });
  listen("pageshow", () => {
    isLeaving = false;
  });
}

/** Writes now, or rejects and writes nothing. */
export async function writeNow(writes: readonly Write[]): Promise<void> {
  await writeAll(writes);
  for (const write of writes) {
    const queued = queue.get(keyOfWrite(write));
    if (queued === write) queue.delete(keyOfWrite(write));
    if (queued === write || queued === undefined) removeFromJournal(write);
  }
  otherTabs?.postMessage(writes.filter(({ store }) => store !== "replays"));
}

export async function flushWrites(): Promise<void> {
  clearTimeout(retry);
  try {
    await Promise.all([queue.size > 0 && writeNow([...queue.values()]), ...[...reads].map((read) => read())]);
    storageFault.value = null;
  } catch (error) {
    storageFault.value = faultOf(error);
    addToJournal([...queue.values()]);
    clearTimeout(retry);
    retry = window.setTimeout(flushWrites, RETRY_MS);
  }
}

export function queueWrites(writes: readonly Write[]): void {
  for (const write of writes) queue.set(keyOfWrite(write), write);
  if (isLeaving) addToJournal(writes);
  flushWrites();
}

export function queuedIn(store: Store): Write[] {
  return [...queue.values()].filter((write) => write.store === store);
}

/** Reads a whole store at the next flush that can. */
export function queueRead(store: Store, done: (records: unknown[]) => void): void {
  async function read(): Promise<void> {
    const records = await readAll(store);
    if (reads.delete(read)) done(records);
  }
  reads.add(read);
}

export function hasUnreadStores(): boolean {
  return reads.size > 0;
}
