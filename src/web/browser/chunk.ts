import { type ReadonlySignal, signal } from "@preact/signals";

/** Code that is fetched when it is first needed. */
export interface Chunk<Content> {
  /** Undefined until it is here. */
  readonly content: ReadonlySignal<Content | undefined>;
  /** A browser remembers a module that failed, so only a reload tries it again. */
  readonly hasFailed: ReadonlySignal<boolean>;
  /** Fetches the chunk, at most once. The promise never rejects. */
  load(): Promise<Content | undefined>;
  /** Loads it early. It does nothing while offline, since a failed load cannot be tried again. */
  prefetch(): void;
}

/** Thrown by work that cannot go on without a chunk that has failed. */
export class NotLoadedError extends Error {}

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

  function prefetch(): void {
    if (navigator.onLine) load();
  }

  return { content, hasFailed, load, prefetch };
}

/** True through a game's countdown, in which nothing is fetched ahead. */
export const isCountingDown = signal(false);

/** In ms. */
const ON_FIRST_SCREEN = 3000;
const AFTER_COUNTDOWN = 500;

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits a moment after the page opens, and then until any countdown is over and its piece is falling. */
export async function whenQuiet(): Promise<void> {
  await wait(ON_FIRST_SCREEN);
  while (isCountingDown.peek())
    await wait(AFTER_COUNTDOWN).then(() => isCountingDown.peek() || wait(AFTER_COUNTDOWN));
}
