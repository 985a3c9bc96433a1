// What a browser or a system does to a page by itself.
import { replayText } from "../replay/files.ts";
import { dropFile } from "./history.ts";
import { CHAIN, expect, position, test } from "./player.ts";

test("after a GPU reset the jewels are painted again", async ({ page, player }) => {
  await player.drawCanvases();
  await page.addInitScript(() => {
    const canvases = new Set();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      canvases.add(this);
      return getContext.apply(this, args);
    };
    window.resetGpu = () => {
      const wiped = [...canvases];
      for (const canvas of wiped) canvas.getContext("2d").reset();
      for (const canvas of wiped) canvas.dispatchEvent(new Event("contextrestored"));
    };
  });
  await player.start(position(`goal: chain 2\n${CHAIN}`));
  await player.wait(500);
  const jewels = async () => (await player.ink(6))[0].map((pixels) => pixels > 500);
  const before = await jewels();
  expect(before).toContain(true);
  await page.evaluate(() => window.resetGpu());
  await player.wait(32);
  expect(await jewels()).toEqual(before);
});

test("after Translate has replaced the page's text, the score still counts", async ({ page, player }) => {
  // As Chrome does, to each text that it has not yet translated.
  function translate() {
    const texts = [...document.querySelectorAll("main *:not(font)")].flatMap(({ childNodes }) =>
      [...childNodes].filter((node) => node instanceof Text),
    );
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
  await player.start(position(CHAIN));
  for (const score of ["102", "112"]) {
    await page.evaluate(translate);
    await player.drop();
    await player.wait(1000);
    await expect(page.getByTestId("score")).toHaveText(score);
    await expect(page.locator(".score [aria-hidden]")).toHaveText(score);
  }
  await player.press("Escape");
  await page.evaluate(translate);
  await player.button("Español").click();
  await expect(page.getByRole("button", { name: "Reiniciar", exact: true })).toBeVisible();
});

test("the screen is kept on in a game and in a replay, but not in a pause", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await player.start(position(CHAIN));
  await expectLocks(1);
  await player.press("Escape");
  await expectLocks(0);
  await dropFile(page, replayText("flash"));
  await expectLocks(1);
  await player.press("Space");
  await expectLocks(0);
});
