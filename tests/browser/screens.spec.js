import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { expect, test } from "./player.js";

for (const [width, height, deviceScaleFactor] of [
  [1280, 720, 1],
  [1536, 730, 1.25],
  [768, 1024, 2],
  [390, 844, 3],
  [844, 390, 3],
  [320, 568, 2],
]) {
  test.describe(`at ${width}×${height}, ${deviceScaleFactor}×`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor, locale: "es-ES" });

    test("the well is large and sharp, and all of the game is in view", async ({ page, player }) => {
      await player.start("#mode=classic&seed=7");
      const box = await player.well.boundingBox();
      const pixels = await player.well.locator("canvas").evaluate((canvas) => canvas.width);
      expect(box.width * deviceScaleFactor).toBeCloseTo(pixels, 0);
      expect(Math.max(box.width / width, box.height / height)).toBeGreaterThan(0.7);
      for (const part of [
        player.well,
        page.locator(".figures"),
        page.locator(".next"),
        player.button("Pausa"),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.999 });
      }
    });

    test("no menu is wider than the window", async ({ page, player }) => {
      const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
      await player.open();
      await expect(player.button("English")).toBeInViewport({ ratio: 0.999 });
      expect(await pageWidth()).toBe(width);
      await player.button("Cómo se juega").click();
      expect(await pageWidth()).toBe(width);
    });
  });
}

test("the well follows a window that changes in mid-game", async ({ page, player }) => {
  await player.start("#mode=classic&seed=7");
  await player.drop();
  await page.setViewportSize({ width: 400, height: 600 });
  await expect(player.well).toBeInViewport({ ratio: 0.999 });
  expect((await player.ink(10))[0][5]).toBeGreaterThan(0);
});

test("the built site works from a sub-folder, and asks for nothing outside it", async ({ page, player }) => {
  const folder = "/games/columnas/";
  const files = sirv("dist/site");
  const host = createServer((request, response) => {
    request.url = request.url.startsWith(folder) ? request.url.replace(folder, "/") : "/nowhere";
    files(request, response);
  });
  await once(host.listen(0, "127.0.0.1").unref(), "listening");
  const address = `http://127.0.0.1:${host.address().port}${folder}`;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));

  await page.goto(`${address}#mode=classic&seed=7`);
  await player.until("falling");
  await player.press("Escape");
  await player.button("Quit").click();
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  expect(page.url()).toBe(address);
  expect(requests.filter((url) => url.endsWith(".woff2"))).toHaveLength(3);
  expect(requests.filter((url) => !url.startsWith(address))).toEqual([]);
});
