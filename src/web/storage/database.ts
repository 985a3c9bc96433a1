import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { VERSION } from "../../formats/upgrade.ts";

export const STORES = ["games", "replays", "puzzles"] as const;
export type Store = (typeof STORES)[number];

/** One record to put or, with no value, to delete. */
export interface Write {
  readonly store: Store;
  readonly id: string;
  readonly value?: unknown;
}

export type StorageFault = "full" | "blocked" | "lost" | "newer" | "otherTab";

let opening: Promise<IDBPDatabase> | undefined;
let hasOpened = false;

function disconnect(): void {
  opening?.then(
    (open) => open.close(),
    () => undefined,
  );
  opening = undefined;
}

/** True while the upgrade waits for a tab of an older release, which the browser may have frozen. */
export const waitsForOtherTab = signal(false);

function connect(): Promise<IDBPDatabase> {
  opening ??= openDB("columnas", VERSION, {
    blocked() {
      waitsForOtherTab.value = true;
    },
    upgrade(database) {
      waitsForOtherTab.value = false;
      for (const store of STORES.filter((name) => !database.objectStoreNames.contains(name)))
        database.createObjectStore(store, store === "games" ? { keyPath: "id" } : {});
    },
    // A later release, in another tab, is waiting to upgrade it.
    blocking: disconnect,
    terminated: disconnect,
  });
  return opening;
}

/** A browser may close the connection of a tab in the background, so a failure is tried once more on a new one. */
async function withDatabase<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  async function attempt(): Promise<Result> {
    const connection = connect();
    try {
      const database = await connection;
      hasOpened = true;
      return await use(database);
    } catch (error) {
      // Another failure may have replaced it already, and the new one is in use.
      if (opening === connection) disconnect();
      throw error;
    }
  }
  return attempt().catch(attempt);
}

export function faultOf(error: unknown): StorageFault {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  if (name === "VersionError") return "newer";
  return hasOpened || name === "UnknownError" ? "lost" : "blocked";
}

export function readAll(store: Store): Promise<unknown[]> {
  return withDatabase((database) => database.getAll(store));
}

export function readOne(store: Store, id: string): Promise<unknown> {
  return withDatabase((database) => database.get(store, id));
}

/** Makes all of the writes or none. */
export function writeAll(writes: readonly Write[]): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const requests: Promise<unknown>[] = [];
    try {
      for (const { store, id, value } of writes) {
        const records = transaction.objectStore(store);
        requests.push(
          value === undefined ? records.delete(id) : records.put(value, records.keyPath ? undefined : id),
        );
      }
      // Without this it would wait to hear back from a page that may be closing.
      transaction.commit();
    } catch (error) {
      requests.unshift(Promise.reject(error));
      transaction.abort();
    }
    // When a full disk aborts the transaction, its requests report only the abort.
    await Promise.all([...requests, transaction.done]).catch((error) => {
      throw transaction.error ?? error;
    });
  });
}
