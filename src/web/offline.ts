// The service worker keeps one whole release. A newer one waits beside it until no tab has a game to lose.

import { computed, effect, signal } from "@preact/signals";
import { whenQuiet } from "./browser/chunk.ts";
import { type Dispose, listen } from "./browser/events.ts";
import { currentScreen } from "./ui/router/router.ts";

/** Tabs share this lock while they are busy, so one that gets it alone knows that none is. */
const BUSY = "columnas.busy";

const ASK_EVERY_MS = 1000;

const isBusy = computed(() => currentScreen.value !== "title");

/** The worker of a newer release, which is ready to take over. */
const waiting = signal<ServiceWorker | null>(null);

/** This tab's shares of the lock. One outlasts its game by the moment that it takes to give back. */
const shares = signal(0);

function shareLock(): Dispose {
  let release: Dispose | undefined;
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

function ifNoTabIsBusy(act: () => void): void {
  navigator.locks.request(BUSY, { ifAvailable: true }, (lock) => lock && act());
}

/** Chromium drops a handover if a file is fetched as the old worker stops. Only a navigation makes it try again. */
function reviveHandover(): void {
  const frame = Object.assign(document.createElement("iframe"), { src: "./icon.svg", hidden: true });
  frame.addEventListener("load", () => frame.remove());
  document.head.append(frame);
}

/** Asks the new worker to take over, again and again, since a busy tab may close and a handover may be dropped. */
function takeWaitingRelease(): Dispose | undefined {
  const worker = waiting.value;
  if (worker === null || shares.value > 0) return undefined;
  const ask = () => worker.postMessage({ type: "SKIP_WAITING" });
  function askAgain(): void {
    ask();
    reviveHandover();
  }
  ifNoTabIsBusy(ask);
  const timer = setInterval(() => ifNoTabIsBusy(askAgain), ASK_EVERY_MS);
  return () => clearInterval(timer);
}

function watchForReleases(registration: ServiceWorkerRegistration): void {
  function followWorkers(): void {
    waiting.value = registration.waiting;
    for (const worker of [registration.installing, registration.waiting])
      worker?.addEventListener("statechange", followWorkers);
  }
  followWorkers();
  registration.addEventListener("updatefound", followWorkers);
  // An installed app can stay open for weeks, so it looks again on each return to the title.
  isBusy.subscribe((busy) => {
    if (!busy && navigator.onLine) registration.update().catch(() => undefined);
  });
}

function register(): void {
  navigator.serviceWorker
    .register("./sw.js")
    .then(watchForReleases)
    .catch(() => undefined);
}

export async function keepOffline(): Promise<void> {
  // Without HTTPS there are neither workers nor locks.
  if (!("serviceWorker" in navigator && "locks" in navigator)) return;
  try {
    effect(() => (isBusy.value ? shareLock() : undefined));
    effect(takeWaitingRelease);
    // `controller` cannot tell a first visit, since it is also null after a hard reload.
    const isFirstVisit = !(await navigator.serviceWorker.getRegistration())?.active;
    reloadOnNewRelease(isFirstVisit);
    if (isFirstVisit) {
      // Filling the cache fetches the whole game, which must not slow the first piece.
      await whenQuiet();
      // A first worker that loses its connection is thrown away.
      listen("online", () => navigator.serviceWorker.controller ?? register());
    }
    register();
  } catch {
    // Storage is blocked. The game still plays from the network.
  }
}
