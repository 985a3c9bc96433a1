import { readFileSync } from "node:fs";
import { BACKUP, faultText } from "../replay/files.ts";
import { dropFile } from "./history.ts";
import { boxesOf, boxOf, expectInView, settle } from "./layout.ts";
import { CHAIN, expect, PHONE, position, test } from "./player.ts";

test.use(PHONE);

/** Runs in the page. A drawing's text is measured in the drawing's own units, so it is scaled. */
function textsUnder(least) {
  const hasText = ({ childNodes }) =>
    [...childNodes].some((node) => node instanceof Text && node.data.trim());
  const sizeOf = (element) =>
    Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
  return [...document.body.querySelectorAll("*")]
    .filter((element) => hasText(element) && element.checkVisibility() && !element.closest(".unseen"))
    .filter((element) => sizeOf(element) < least - 0.01)
    .map((element) => `${sizeOf(element).toFixed(1)} px: ${element.outerHTML}`);
}

test("at 320×568 no text is under 12 px, and no screen is too wide", async ({ page, player }) => {
  await player.store({ hintGoal: 2 });
  async function check(selector) {
    await page.locator(selector).first().waitFor();
    await settle(page);
    expect.soft(await page.evaluate(textsUnder, 12), selector).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), selector).toBe(320);
  }
  await player.store({ language: "es" });
  await player.open();
  await dropFile(page, readFileSync(BACKUP, "utf8"));
  await check(".records .games");
  for (const [link, selector] of [
    ["#lang=es", ".title"],
    ["#screen=help", ".how-to-play"],
    ["#screen=modes", ".modes"],
    ["#screen=learn", "[data-name=course]"],
    ["#screen=versus", ".ladder"],
    ["#screen=join", ".places"],
    ["#screen=puzzles", ".tiles"],
    ["#screen=editor", ".verdict"],
    ["#screen=shelf", ".shelf"],
    ["#screen=settings", ".groups"],
    ["#screen=watch", ".plans"],
    ["#mode=doubles", ".turns"],
    ["#mode=versus-local", ".shared"],
    ["#mode=versus-cpu", ".portrait svg"],
    [`#replay=${faultText("review-flash.link")}`, ".timeline"],
  ]) {
    await player.open(link);
    await check(selector);
  }
  await player.start(position(CHAIN));
  await player.press("KeyH");
  await check(".hint .step-mark");
  await player.lose();
  await check(".results");
});

test("at 360×640 the review's words and captions are in view, and do not call a chain broken", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open(`#replay=${faultText("review-spoiled.link")}&screen=review`);
  await page.locator(".comparison").waitFor();
  for (const point of await page.getByRole("radio").all()) {
    await point.tap();
    await expect(page.locator(".comparison")).not.toContainText("broke");
    await expectInView(page.locator("figcaption, .comparison p"));
  }
});

test("on phones short and tall, the review's Spanish captions are in view and clear of its buttons", async ({
  page,
  player,
}) => {
  await player.open(`#replay=${faultText("review-spoiled.link")}&screen=review&lang=es`);
  const captions = page.locator(".comparison p");
  for (const [width, height] of [
    [360, 640],
    [412, 732],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expectInView(captions);
    const { top } = await boxOf(page.locator(".foot"));
    for (const { bottom } of await boxesOf(captions)) expect(bottom).toBeLessThanOrEqual(top);
  }
});
