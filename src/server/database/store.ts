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

/** Runs one of the worker's queries. */
export type Store = <Name extends keyof Queries>(
  name: Name,
  ...values: ValuesOf<Name>
) => ReturnType<Queries[Name]>;

export async function openStore(options: DatabaseOptions): Promise<Store> {
  const { api, stop } = startThread<DatabaseApi>(new URL("./worker.js", import.meta.url));
  try {
    await api.open({ database: options.database, data: options.data });
  } catch (error) {
    await stop();
    throw error;
  }
  return ((name: keyof Queries, ...values: unknown[]) => api.run(name, values)) as Store;
}
