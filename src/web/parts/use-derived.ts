import { computed, type ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";

/** Unlike `useComputed`, it is made anew for another owner, whose signals are others. */
export function useDerived<Value>(owner: object, derive: () => Value): ReadonlySignal<Value> {
  return useMemo(() => computed(derive), [owner]);
}
