import { setTimeout } from "node:timers/promises";

export const untilPhase = (page, phase) => page.locator(`[data-phase=${phase}]`).waitFor();

/** Lets the offline copy and the instruments be made, which happens once, just after the first load. */
export async function settle(page) {
  await page.evaluate(() => navigator.serviceWorker.ready);
  await setTimeout(1500);
}

export const positionLink = (text) => `#position=${encodeURIComponent(text)}`;
