import { expect } from "@playwright/test";

/** Runs in the page. A first visit starts its worker only once the first screen has had a quiet moment. */
async function workerState() {
  if (!(await navigator.serviceWorker.getRegistration())) await window.clock.run(1000);
  return navigator.serviceWorker.controller?.state;
}

/** Waits until the service worker has the whole game. */
export const isKept = (page) =>
  expect.poll(() => page.evaluate(workerState), { intervals: [50], timeout: 60_000 }).toBe("activated");
