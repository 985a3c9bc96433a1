import { signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "columnas.";

/** True once the browser has refused to keep something. */
export const savingFailed = signal(false);

/** Undefined when there is nothing, when it is damaged, and when storage is blocked. */
export function load<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(PREFIX + key) ?? "null"));
  } catch {
    return undefined;
  }
}

export function save(key: string, value: { readonly version: number }): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    savingFailed.value = true;
  }
}
