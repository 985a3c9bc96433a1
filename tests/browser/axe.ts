import { expect } from "@playwright/test";
import axe from "axe-core";
import { settle } from "./layout.ts";

/** Runs in the page. Only the violations come back, since the whole report is slow to pass. */
async function scan() {
  // Axe would not check the contrast of a transparent page.
  window.setPainting(true);
  const { violations } = await window.axe.run({ resultTypes: ["violations"], reporter: "no-passes" });
  window.setPainting(false);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}

/** Waits for the selector, and then has axe scan the whole page. */
export async function expectAccessible(page, selector) {
  await page.locator(selector).waitFor();
  await settle(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axe.source};undefined`);
  expect(await page.evaluate(scan), selector).toEqual([]);
}
