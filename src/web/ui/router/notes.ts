// What a screen remembers beside its address, such as the place in a replay. Notes belong to one history entry.

import * as v from "valibot";
import { loadForTab, saveForTab } from "../../storage/stored.ts";
import { entry } from "./browser-history.ts";

/** Session storage may be blocked, and then notes still last until a reload. */
const inMemory = new Map<string, unknown>();

export interface Notes {
  read<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined;
  write(name: string, value: unknown): void;
}

export function notesOf(entryKey: string): Notes {
  const keyOf = (name: string) => `note.${entryKey}.${name}`;
  return {
    read(name, schema) {
      if (!inMemory.has(keyOf(name))) return loadForTab(keyOf(name), schema);
      const note = v.safeParse(schema, inMemory.get(keyOf(name)));
      return note.success ? note.output : undefined;
    },
    write(name, value) {
      inMemory.set(keyOf(name), value);
      saveForTab(keyOf(name), value);
    },
  };
}

/** The notes of the screen on show. They stay that screen's after the player has left it. */
export function currentNotes(): Notes {
  return notesOf(entry.peek().key);
}
