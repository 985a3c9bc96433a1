// One journey through the game in each browser that the other tests do not use. Time is real here.
import { setTimeout } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "../command.ts";
import { openFirefox } from "./firefox.ts";
import { openWebKit } from "./webkit.ts";

/** With no gravity, the piece waits for a slow machine. */
const GAME = "#mode=practice&gravity=off&seed=7&lang=en";

/** A new screen ignores a click that comes this soon in the same place. */
const DOUBLE_CLICK_MS = 350;

function playerIn(browser) {
  const well = () => browser.evaluate(() => ({ ...document.querySelector("[data-testid=well]")?.dataset }));
  const text = (selector) =>
    browser.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  const isThere = (xpath) =>
    browser.evaluate(
      (xpath) => document.evaluate(xpath, document, null, XPathResult.BOOLEAN_TYPE).booleanValue,
      xpath,
    );
  return {
    ...browser,
    well,
    expectWell: (state) => expect.poll(well).toMatchObject(state),
    expectText: (selector, part) => expect.poll(() => text(selector)).toContain(part),

    /** Clicks the button or option of this name, once it is there and at rest. */
    async choose(name) {
      const xpath = `//*[self::button or self::label][starts-with(normalize-space(), "${name}")]`;
      await expect.poll(() => isThere(xpath)).toBe(true);
      await browser.evaluate(() => {
        for (const animation of document.getAnimations())
          if (animation.effect.getTiming().iterations < Infinity) animation.finish();
      });
      await setTimeout(DOUBLE_CLICK_MS);
      await browser.click(xpath);
    },
  };
}

/** Runs in the page. WebDriver cannot reach a download, so this keeps the file in place of saving it. */
function catchDownload() {
  const createObjectURL = URL.createObjectURL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = await blobs.get(this.href).text();
  };
}

/** Runs in the page. A busy machine is slow to release a key, so frames wait for that, or the move would repeat. */
function holdFramesWhileLeftIsDown() {
  const request = requestAnimationFrame;
  let isDown = false;
  function follow({ type, code }) {
    if (code === "ArrowLeft") isDown = type === "keydown";
  }
  for (const type of ["keydown", "keyup"]) addEventListener(type, follow, { capture: true });
  window.requestAnimationFrame = (call) =>
    request((time) => (isDown ? requestAnimationFrame(call) : call(time)));
}

/** Runs in the page. */
function dropFile(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "backup.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  address: async ({}, use) => {
    const { address, stop } = await serve();
    await use(address);
    stop();
  },

  /** Closes the last browser, and opens one with an empty profile. */
  newPlayer: async ({ address }, use) => {
    let browser;
    await use(async (openBrowser, hash) => {
      await browser?.close();
      browser = undefined;
      browser = await openBrowser();
      await browser.goto(address + hash);
      return playerIn(browser);
    });
    await browser?.close();
  },
});

for (const [name, openBrowser] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`in ${name}, a game is played and survives a reload, a puzzle is solved, and a backup moves both`, async ({
    newPlayer,
    address,
  }) => {
    const player = await newPlayer(openBrowser, GAME);
    await player.expectWell({ phase: "falling", piece: "GYG@4" });
    await player.evaluate(holdFramesWhileLeftIsDown);
    for (const [key, state] of [
      ["ArrowLeft", { piece: "GYG@3" }],
      ["ArrowUp", { piece: "YGG@3" }],
      ["Enter", { phase: "falling", board: "..Y.../..G.../..G..." }],
    ]) {
      await player.press(key);
      await player.expectWell(state);
    }

    const { board, piece } = await player.well();
    await player.reload();
    await player.expectWell({ phase: "paused", board });
    await player.expectText(".pause", "Resume");
    await player.press("Escape");
    await player.expectWell({ phase: "falling", board, piece });

    await player.goto(`${address}?again#lang=en`);
    await player.choose("Learn");
    await player.choose("Lessons");
    await player.choose("Cycling");
    await player.expectWell({ phase: "falling" });
    const before = await player.well();
    await player.press("ArrowUp");
    await expect.poll(player.well).not.toEqual(before);
    await player.press("Enter");
    await player.expectText(".results", "Solved!");

    await player.goto(`${address}?once-more#lang=en`);
    await player.choose("Records");
    await player.choose("Files");
    await player.evaluate(catchDownload);
    await player.choose("Export everything");
    const downloaded = () => player.evaluate(() => window.downloaded);
    await expect.poll(downloaded).toBeTruthy();
    const backup = await downloaded();

    const elsewhere = await newPlayer(openBrowser, "#lang=en");
    await elsewhere.expectText("main", "Classic");
    await elsewhere.evaluate(dropFile, backup);
    await elsewhere.expectText("main [role=status]", "Backup imported: 2 new games.");
    await elsewhere.choose("Back");
    await elsewhere.choose("Learn");
    await elsewhere.choose("Lessons");
    await elsewhere.expectText(".puzzles", "1 of 8 solved");
  });
}
