import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { settle } from "./layout.ts";
import { setPainting } from "./tab.ts";

/** Waits for the selector, and then has axe scan the whole page. */
export async function expectAccessible(page, selector) {
  await page.locator(selector).waitFor();
  await settle(page);
  // Axe is slow to load, so a page that has it is given an empty script in its place.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  // The legacy mode scans in the page itself, and opens no second tab.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
  // Axe would not check the contrast of a transparent page.
  await setPainting(page, true);
  const { violations } = await axe.analyze();
  await setPainting(page, false);
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  expect(found, selector).toEqual([]);
}
