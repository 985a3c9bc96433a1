import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import type { Store, Write } from "./database.ts";
import { queuedIn, queueRead, writtenByOtherTab } from "./write-queue.ts";

/** One store's records, held in memory and written through to the database. */
export interface Collection<Item> {
  /** Whatever reads this follows the collection as it changes, in this tab or another. */
  all(): Item[];
  get(id: string): Item | undefined;
  /** How many stored records could not be read. They are left where they are. */
  readonly damaged: ReadonlySignal<number>;
  /** Changes what is in memory. Writes to other stores are passed over. */
  apply(writes: readonly Write[]): void;
  open(): void;
}

export function createCollection<Item extends { readonly id: string }>(
  store: Store,
  schema: v.GenericSchema<unknown, Item>,
): Collection<Item> {
  const items = new Map<string, Item>();
  /** The same map, in a new wrapper after each change, so that a change costs no copy. */
  const latest = signal({ items });
  const damaged = signal(0);
  const deleted = new Set<string>();

  function apply(writes: readonly Write[]): void {
    for (const { id, value } of writes.filter((write) => write.store === store)) {
      const item = v.safeParse(schema, value);
      if (item.success) items.set(id, item.output);
      else if (items.delete(id)) deleted.add(id);
    }
    latest.value = { items };
  }

  /** What has changed while the database was being read is newer than what it gave. */
  function addStored(records: readonly unknown[]): void {
    const valid = records
      .map((record) => v.safeParse(schema, record))
      .flatMap((item) => (item.success ? [item.output] : []));
    damaged.value = records.length - valid.length;
    for (const item of valid) if (!items.has(item.id) && !deleted.has(item.id)) items.set(item.id, item);
    latest.value = { items };
  }

  return {
    all: () => [...latest.value.items.values()],
    get: (id) => latest.value.items.get(id),
    damaged,
    apply,
    open() {
      apply(queuedIn(store));
      queueRead(store, addStored);
      writtenByOtherTab.on(apply);
    },
  };
}
