import type { Action } from "./controls.ts";

export type Command = Action | "pause";

/** By `KeyboardEvent.code`, which names a key's place and not its letter. */
export const KEYS: Record<Command, readonly string[]> = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  cycleUp: ["ArrowUp", "Space"],
  cycleDown: ["KeyZ"],
  softDrop: ["ArrowDown"],
  hardDrop: ["Enter"],
  restart: ["KeyR"],
  pause: ["Escape"],
};

/** The key's place, with the number pad's Enter taken for the other one. */
export function codeOf({ code }: KeyboardEvent): string {
  return code === "NumpadEnter" ? "Enter" : code;
}

export function commandOf(code: string): Command | undefined {
  return (Object.keys(KEYS) as Command[]).find((command) => KEYS[command].includes(code));
}

/** These belong to the browser. */
export function isShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || altKey || metaKey;
}
