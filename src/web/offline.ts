// The service worker keeps one whole release. A newer one waits beside it until no tab has a game to lose.
import { computed, effect, signal } from "@preact/signals";
import { listen, type Undo } from "./listen.ts";
import { inSettings, screen } from "./navigation.ts";

/** Tabs share this lock while they are busy, so one that gets it alone knows that none is. */
const BUSY = "columnas.busy";

const isBusy = computed(() => screen.value.kind !== "title" || inSettings.value);

/** The worker of a newer release, which is ready to take over. */
const waiting = signal<ServiceWorker | null>(null);

/** This tab's shares of the lock. One outlasts its game by the moment that it takes to give back. */
const shares = signal(0);

function shareLock(): Undo {
  let release: Undo | undefined;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  shares.value = shares.peek() + 1;
  navigator.locks
    .request(BUSY, { mode: "shared" }, () => released)
    .catch(() => undefined)
    .finally(() => shares.value--);
  return () => release?.();
}

function reloadOnNewRelease(isFirstVisit: boolean): void {
  const isOutdated = signal(false);
  // The first worker brings the release that is already running.
  let isFirstWorker = isFirstVisit;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isOutdated.value = !isFirstWorker;
    isFirstWorker = false;
  });
  effect(() => {
    if (isOutdated.value && !isBusy.value) location.reload();
  });
}

/** If another tab is busy, that one tries in its turn. */
function takeWaitingRelease(): void {
  const worker = waiting.value;
  if (worker === null || shares.value > 0) return;
  navigator.locks.request(
    BUSY,
    { ifAvailable: true },
    (lock) => lock && worker.postMessage({ type: "SKIP_WAITING" }),
  );
}

function watchForReleases(registration: ServiceWorkerRegistration): void {
  const followInstalling = () =>
    registration.installing?.addEventListener("statechange", () => {
      waiting.value = registration.waiting;
    });
  waiting.value = registration.waiting;
  followInstalling();
  registration.addEventListener("updatefound", followInstalling);
  // An installed app can stay open for weeks, so it looks again on each return to the title.
  isBusy.subscribe((busy) => {
    if (!busy && navigator.onLine) registration.update().catch(() => undefined);
  });
}

export async function keepOffline(): Promise<void> {
  // Without HTTPS there are neither workers nor locks.
  if (!("serviceWorker" in navigator && "locks" in navigator)) return;
  try {
    effect(() => (isBusy.value ? shareLock() : undefined));
    effect(takeWaitingRelease);
    // A busy tab may have been closed instead.
    listen("focus", takeWaitingRelease);
    // Not told by `controller`, which is also null after a hard reload.
    reloadOnNewRelease(!(await navigator.serviceWorker.getRegistration())?.active);
    watchForReleases(await navigator.serviceWorker.register("./sw.js"));
  } catch {
    // Storage is blocked. The game still plays from the network.
  }
}
