import { startThread } from "../threads.ts";
import type { DatabaseOptions } from "./connect.ts";
import type { Database } from "./schema.ts";
import type { DatabaseApi, Queries } from "./worker.ts";

type ValuesOf<Name extends keyof Queries> = Queries[Name] extends (
  database: Database,
  ...values: infer Values
) => unknown
  ? Values
  : never;

export interface Store {
  /** Rejects while the database cannot be written, or is damaged. */
  (name: "ping"): Promise<void>;
  /** Runs one of the worker's queries. */
  <Name extends keyof Queries>(name: Name, ...values: ValuesOf<Name>): ReturnType<Queries[Name]>;
}

export async function openStore(options: DatabaseOptions): Promise<Store> {
  const { api, stop } = startThread<DatabaseApi>(new URL("./worker.js", import.meta.url));
  try {
    await api.open({ database: options.database, data: options.data });
  } catch (error) {
    await stop();
    throw error;
  }
  let pinging: Promise<void> | undefined;
  return ((name: keyof Queries | "ping", ...values: unknown[]) => {
    if (name !== "ping") return api.run(name, values);
    // Callers share a ping that is under way, so pings do not pile up behind a lock.
    pinging ??= api.ping().finally(() => {
      pinging = undefined;
    });
    return pinging;
  }) as Store;
}
