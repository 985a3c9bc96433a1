// The browser's history, as a signal. Every change of screen comes through here.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Dispose, listen } from "../../browser/events.ts";
import { randomId } from "../../browser/random-id.ts";

/** One entry in the history. It is kept as the entry's `history.state`, so a reload finds it. */
const Entry = v.object({
  key: v.string(),
  hash: v.string(),
  /** The page's own entries before this one, nearest first. */
  before: v.array(v.object({ key: v.string(), hash: v.string() })),
});
export type Entry = v.InferOutput<typeof Entry>;

/** Browsers keep about 50 entries. */
const MAX_BEFORE = 20;
/** A longer hash, such as a very long replay's, is kept in the state only. Some browsers would refuse it. */
const MAX_SHOWN_HASH = 100_000;

/** A link that has just been followed has no state yet. */
function readEntry(): Entry {
  const known = v.safeParse(Entry, history.state);
  if (known.success) return known.output;
  const fresh = { key: randomId(), hash: location.hash, before: [] };
  history.replaceState(fresh, "");
  return fresh;
}

export const entry = signal(readEntry());

/** Changes that the browser has yet to make. `history.go` takes a moment, and later changes must wait for it. */
const queue: (
  | { readonly go: number }
  | { readonly method: "pushState" | "replaceState"; readonly to: Entry }
)[] = [];
let isTraversing = false;

function flush(): void {
  while (!isTraversing) {
    const change = queue.shift();
    if (change === undefined) return;
    if ("go" in change) {
      isTraversing = true;
      history.go(change.go);
    } else {
      const hash = change.to.hash.length > MAX_SHOWN_HASH ? "" : change.to.hash;
      history[change.method](change.to, "", location.pathname + location.search + hash);
    }
  }
}

/** The screen changes at once, and the browser catches up. */
function show(to: Entry, change: (typeof queue)[number]): void {
  queue.push(change);
  flush();
  entry.value = to;
}

export function pushEntry(key: string, hash: string): void {
  const { before, ...left } = entry.peek();
  const to = { key, hash, before: [left, ...before].slice(0, MAX_BEFORE) };
  show(to, { method: "pushState", to });
}

export function replaceEntry(key: string, hash: string): void {
  const to = { ...entry.peek(), key, hash };
  show(to, { method: "replaceState", to });
}

/** Goes back to `before[index]`. False if there is no such entry. */
export function returnToEntry(index: number): boolean {
  const { before } = entry.peek();
  const target = before[index];
  if (target) show({ ...target, before: before.slice(index + 1) }, { go: -1 - index });
  return target !== undefined;
}

let backGuard: (() => boolean) | null = null;

/** While `guard` returns true, the browser's Back stays on this screen. */
export function guardBack(guard: () => boolean): Dispose {
  backGuard = guard;
  return () => {
    if (backGuard === guard) backGuard = null;
  };
}

export function watchBrowserHistory(): void {
  // Unlike `hashchange`, this also comes when the same link is followed again.
  listen("popstate", () => {
    if (isTraversing) {
      isTraversing = false;
    } else {
      const arrived = readEntry();
      if (arrived.key === entry.peek().before[0]?.key && backGuard?.()) queue.push({ go: 1 });
      else entry.value = arrived;
    }
    flush();
  });
}
