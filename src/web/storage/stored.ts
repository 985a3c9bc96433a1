import { signal } from "@preact/signals";
import * as v from "valibot";
import { listen } from "../browser/events.ts";

const PREFIX = "columnas.";

const Versioned = v.looseObject({ version: v.number() });

/** True once something could not be kept. */
export const savingFailed = signal(false);

/** Undefined when there is nothing, when it is damaged, and when storage is blocked. */
export function load<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  return read(() => localStorage, key, schema);
}

/** Even naming a storage throws where it is blocked. */
function read<Value>(
  storage: () => Storage,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(storage().getItem(PREFIX + key) ?? "null"));
  } catch {
    return undefined;
  }
}

/**
 * Writes these fields over the stored ones. The rest may be another tab's or a later release's, so they stay,
 * and a later version is not touched at all. Returns false if nothing was written.
 */
export function save(key: string, fields: v.InferOutput<typeof Versioned>): boolean {
  const stored = load(key, Versioned);
  try {
    if (!stored || stored.version <= fields.version) {
      localStorage.setItem(PREFIX + key, JSON.stringify({ ...stored, ...fields }));
      return true;
    }
  } catch {
    // Storage is full, or blocked.
  }
  savingFailed.value = true;
  return false;
}

/** Call only for a key that has been loaded, so that storage is known not to be blocked. */
export function remove(key: string): void {
  localStorage.removeItem(PREFIX + key);
}

/** Calls the listener when another tab has changed what is stored under this key. */
export function onSavedElsewhere(key: string, listener: () => void): void {
  listen("storage", (event) => event.key === PREFIX + key && listener());
}

/** Keeps a value for this tab alone, so that a reload finds it. Nothing important may depend on it. */
export function saveForTab(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is blocked.
  }
}

export function loadForTab<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  return read(() => sessionStorage, key, schema);
}
