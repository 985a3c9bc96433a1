import { listen } from "../listen.ts";

const held = new Set<string>();

/** The places of the keys that are down now, oldest first. */
export function heldKeys(): string[] {
  return [...held];
}

/** Runs for as long as the page does, so a key that went down on one screen is still known on the next. */
export function watchHeldKeys(): void {
  listen("keydown", ({ code }) => held.add(code));
  // macOS does not report a key that comes up while Cmd is down, and no system one that comes up elsewhere.
  listen("keyup", ({ code, key }) => (key === "Meta" ? held.clear() : held.delete(code)));
  listen("blur", () => held.clear());
}
