import { signal } from "@preact/signals";
import { listen } from "../listen.ts";
import { isShortcut } from "./keys.ts";

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const letters = signal<ReadonlyMap<string, string>>(new Map());

/** What the player's own keyboard has on the key in this place. */
export function letterOn(code: string): string {
  return (letters.value.get(code) ?? code.replace(/^Key/, "")).toUpperCase();
}

/** Asks the browser for the layout and, since not all will tell, also learns from the keys as they are typed. */
export function learnKeyLetters(): void {
  navigator.keyboard?.getLayoutMap().then(
    (layout) => {
      letters.value = new Map([...layout, ...letters.value]);
    },
    // It is refused inside another site's frame.
    () => undefined,
  );
  listen("keydown", (event) => {
    const { code, key, shiftKey } = event;
    if (!code.startsWith("Key") || key.length !== 1 || shiftKey || isShortcut(event)) return;
    if (letters.value.get(code) !== key) letters.value = new Map(letters.value).set(code, key);
  });
}
