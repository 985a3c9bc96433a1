// Gets the page to where a benchmark starts.
import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { PageContext } from "./in-page.ts";

/** Looks on every frame. A locator would poll more and more slowly, and return late. */
export async function untilPhase(
  page: Page,
  phase: "ready" | "falling" | "clearing" | "over",
): Promise<void> {
  await page.waitForFunction((phase) => document.querySelector(`[data-phase=${phase}]`), phase);
}

/** Waits out the work that follows a first load: filling the offline cache and synthesising the instruments. */
export async function untilLoaded(page: Page): Promise<void> {
  await page.evaluate(() => navigator.serviceWorker.ready);
  await setTimeout(1500);
}

/** Opens the title with the sound on. */
export async function openTitle({ page, site }: PageContext): Promise<void> {
  await page.goto(site.url);
  // Browsers allow sound only after a gesture. This key does nothing else.
  await page.keyboard.press("KeyQ");
  await untilLoaded(page);
}

export async function openPosition({ page, site }: PageContext, text: string, scene = 6): Promise<void> {
  await page.goto(`${site.url}#position=${encodeURIComponent(text)}&scene=${scene}`);
}

/** Opens the title, and drops a replay or backup file on it. */
export async function openFile({ page, site }: PageContext, text: string): Promise<void> {
  await page.goto(site.url);
  await untilLoaded(page);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}
