// Writes that the database has not taken are copied to localStorage, which still works as a page closes.

import * as v from "valibot";
import { STORES, type Write } from "./database.ts";

const PREFIX = "columnas.unsaved.";

const JournalWrite = v.object({ store: v.picklist(STORES), id: v.string(), value: v.optional(v.unknown()) });

export function keyOfWrite({ store, id }: Write): string {
  return `${store}.${id}`;
}

/** The journal is only a second chance, so where localStorage is blocked or full it does nothing. */
function quietly<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

// A replay's inputs are bytes, which JSON does not have.
const packBytes = (_: string, value: unknown) => (value instanceof Uint8Array ? [...value] : value);
const unpackBytes = (key: string, value: unknown) =>
  key === "inputs" && Array.isArray(value) ? Uint8Array.from(value) : value;

/** Largest first, so that a summary is never kept without its replay. */
export function addToJournal(writes: readonly Write[]): void {
  const entries = writes.map(
    (write) => [PREFIX + keyOfWrite(write), JSON.stringify(write, packBytes)] as const,
  );
  quietly((storage) => {
    for (const [key, text] of entries.sort((one, other) => other[1].length - one[1].length))
      storage.setItem(key, text);
  });
}

export function removeFromJournal(write: Write): void {
  quietly((storage) => storage.removeItem(PREFIX + keyOfWrite(write)));
}

export function readJournal(): Write[] {
  const keys = quietly(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
  return keys.flatMap(
    (key) =>
      quietly((storage) => v.parse(JournalWrite, JSON.parse(storage.getItem(key) ?? "", unpackBytes))) ?? [],
  );
}
