import { type IDBPDatabase, openDB } from "idb";
import type { Summary } from "../../formats/summary.ts";

const VERSION = 1;

/** One game's change. Without a summary it is deleted; without a replay, its replay is left unless it has none. */
export interface Change {
  readonly id: string;
  readonly summary?: Summary;
  readonly replay?: object;
}

let opening: Promise<IDBPDatabase> | undefined;

/** It fails where storage is blocked, and where a later release has upgraded the database. */
async function database(): Promise<IDBPDatabase> {
  opening ??= openDB("columnas", VERSION, {
    upgrade(created) {
      created.createObjectStore("games", { keyPath: "id" });
      created.createObjectStore("replays");
    },
    // A later release, in another tab, is waiting to upgrade it.
    blocking: async () => (await database()).close(),
  });
  return opening;
}

export async function readSummaries(): Promise<unknown[]> {
  return (await database()).getAll("games");
}

export async function readReplay(id: string): Promise<unknown> {
  return (await database()).get("replays", id);
}

/** Writes all of the changes or none. */
export async function write(changes: readonly Change[]): Promise<void> {
  const transaction = (await database()).transaction(["games", "replays"], "readwrite");
  const [games, replays] = [transaction.objectStore("games"), transaction.objectStore("replays")];
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    for (const { id, summary, replay } of changes) {
      requests.push(summary ? games.put(summary) : games.delete(id));
      if (!summary?.hasReplay) requests.push(replays.delete(id));
      else if (replay) requests.push(replays.put(replay, id));
    }
    // Without this it would wait to hear back from a page that may be closing.
    transaction.commit();
  } catch {
    transaction.abort();
  }
  await Promise.all(requests);
}
