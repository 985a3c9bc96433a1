// Every write to the database goes through here. It stays queued, and is tried again, until the database has taken it.

import { signal } from "@preact/signals";
import { createEmitter, listen } from "../browser/events.ts";
import type { StorageFault, Store, Write } from "./database.ts";
import { faultOf, readAll, waitsForOtherTab, writeAll } from "./database.ts";
import { addToJournal, keyOfWrite, readJournal, removeFromJournal } from "./journal.ts";

const RETRY_MS = 3000;

const queue = new Map<string, Write>();
/** The queued writes that were found in the journal. The tab that made them may still be open. */
const inherited = new WeakSet<Write>();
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
  waitsForOtherTab.subscribe((waits) => {
    if (waits) storageFault.value = "otherTab";
  });
  otherTabs = new BroadcastChannel("columnas.writes");
  otherTabs.addEventListener("message", ({ data }: MessageEvent<Write[]>) => writtenByOtherTab.emit(data));
  inherit(readJournal());
  // WebKit drops the transactions of a page that is closing.
  listen("pagehide", () => {
    isLeaving = true;
    journalQueue();
  });
  listen("pageshow", () => {
    isLeaving = false;
  });
}

function inherit(writes: readonly Write[]): void {
  for (const write of writes) {
    inherited.add(write);
    queue.set(keyOfWrite(write), write);
  }
}

/** Another tab may have saved or changed an inherited write since, and the old one must not undo that. */
function refreshInherited(): void {
  const keys = [...queue.values()].filter((write) => inherited.has(write)).map(keyOfWrite);
  if (keys.length === 0) return;
  for (const key of keys) queue.delete(key);
  inherit(readJournal().filter((write) => keys.includes(keyOfWrite(write))));
}

function journalQueue(): void {
  addToJournal([...queue.values()].filter((write) => !inherited.has(write)));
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

/** Makes the queued writes and reads, or rejects with the database's error. */
export async function emptyQueue(): Promise<void> {
  refreshInherited();
  const work = [queue.size > 0 && writeNow([...queue.values()]), ...[...reads].map((read) => read())];
  // A full disk fails the write first, and the reads still have to finish.
  await Promise.allSettled(work);
  await Promise.all(work);
}

export async function flushWrites(): Promise<void> {
  clearTimeout(retry);
  try {
    await emptyQueue();
    storageFault.value = null;
  } catch (error) {
    storageFault.value = faultOf(error);
    journalQueue();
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
