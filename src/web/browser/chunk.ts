import type { ReadonlySignal } from "@preact/signals";
import { signal } from "@preact/signals";

/** Code that is fetched when it is first needed. */
export interface Chunk<Content> {
  /** Undefined until it is here. */
  readonly content: ReadonlySignal<Content | undefined>;
  /** A browser remembers a module that failed, so only a reload tries it again. */
  readonly hasFailed: ReadonlySignal<boolean>;
  /** It never rejects, and fetches only once. */
  load(): Promise<Content | undefined>;
}

export function createChunk<Content>(fetchIt: () => Promise<Content>): Chunk<Content> {
  const content = signal<Content | undefined>(undefined);
  const hasFailed = signal(false);
  let loading: Promise<Content | undefined> | undefined;

  async function fetchOnce(): Promise<Content | undefined> {
    try {
      content.value = await fetchIt();
    } catch {
      hasFailed.value = true;
    }
    return content.peek();
  }

  function load(): Promise<Content | undefined> {
    loading ??= fetchOnce();
    return loading;
  }

  return { content, hasFailed, load };
}

/** In ms: longer than a player who starts at once takes to get their first piece. */
const QUIET_MS = 3000;

/** Waits until nothing that the first screen and the first piece need is still being fetched. */
export function afterFirstScreen(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, QUIET_MS));
}
