import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { settle } from "./layout.ts";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Runs in the page. Only the violations come back, since the whole report is slow to pass. */
async function scan() {
  // Axe would not check the contrast of a transparent page.
  window.setPainting(true);
  const { violations } = await window.axe.run({
    resultTypes: ["violations"],
    reporter: "no-passes",
    selectors: false,
  });
  window.setPainting(false);
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}

/** Waits for the selector, and then has axe scan the whole page. */
export async function expectAccessible(page, selector) {
  await page.locator(selector).waitFor();
  await settle(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};undefined`);
  expect(await page.evaluate(scan), selector).toEqual([]);
}
