// Measures the page. Each of these first lets it come to rest, so use them in place of `boundingBox`.
import { expect } from "@playwright/test";

/** Waits for the chunks and the fonts, and takes every CSS animation to its end. */
export function settle(page) {
  return page.evaluate(async () => {
    // Otherwise the "Loading" panel could be measured in place of the screen. The online pages have no clock.
    await window.clock?.chunksHere();
    // Fonts start to load only once the page is laid out.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations < Infinity) animation.finish();
  });
}

/** The box of each match, of which there must be one or more. */
export async function boxesOf(locator) {
  await locator.first().waitFor();
  await settle(locator.page());
  return locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
}

export async function boxOf(locator) {
  const boxes = await boxesOf(locator);
  expect(boxes).toHaveLength(1);
  return boxes[0];
}

/** At least this share of each match is in the window, and is not cut off by a parent. */
export async function expectInView(locator, ratio = 0.999) {
  await locator.first().waitFor();
  await settle(locator.page());
  const cutOff = (all, ratio) =>
    new Promise((resolve) => {
      const observer = new IntersectionObserver((entries) => {
        observer.disconnect();
        resolve(entries.filter((one) => one.intersectionRatio < ratio).map(({ target }) => target.outerHTML));
      });
      for (const one of all) observer.observe(one);
    });
  await expect.poll(() => locator.evaluateAll(cutOff, ratio)).toEqual([]);
}
