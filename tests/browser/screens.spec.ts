import { replayText } from "../replay/files.ts";
import { dropFile } from "./history.ts";
import { boxOf, expectInView, settle } from "./layout.ts";
import { expect, test } from "./player.ts";

for (const [width, height, deviceScaleFactor] of [
  [1280, 720, 1],
  [1536, 730, 1.25],
  [768, 1024, 2],
  [390, 844, 3],
  [844, 390, 3],
  [320, 568, 2],
  [568, 320, 2],
]) {
  test.describe(`at ${width}×${height}, ${deviceScaleFactor}×`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor, locale: "es-ES" });

    test("the menus, a game and the viewer fit the window, and the well is large and sharp", async ({
      page,
      player,
    }) => {
      const pageWidth = () =>
        settle(page).then(() => page.evaluate(() => document.documentElement.scrollWidth));
      await player.open();
      await expectInView(player.button("English"));
      expect(await pageWidth()).toBe(width);
      for (const screen of ["help", "settings"]) {
        await player.open(`#screen=${screen}`);
        await expect(player.button("Volver")).toBeVisible();
        expect(await pageWidth()).toBe(width);
      }

      await player.start("#mode=classic&seed=7");
      const box = await boxOf(player.well);
      const pixels = await player.well.locator("canvas").evaluate((canvas) => canvas.width);
      expect(box.width * deviceScaleFactor).toBeCloseTo(pixels, 0);
      expect(Math.max(box.width / width, box.height / height)).toBeGreaterThan(0.7);
      for (const part of [
        player.well,
        page.locator(".figures"),
        page.locator(".next"),
        player.button("Pausa"),
      ])
        await expectInView(part);

      await dropFile(page, replayText("versus-cpu"));
      await page.getByRole("slider").waitFor();
      await expectInView(page.locator("button, .well, .nameplate strong"), 0.99);
    });
  });
}

test("the well follows a window that changes in mid-game", async ({ page, player }) => {
  await player.drawCanvases();
  await player.start("#mode=classic&seed=7");
  await player.drop();
  await page.setViewportSize({ width: 400, height: 600 });
  await expectInView(player.well);
  expect((await player.ink(10))[0][5]).toBeGreaterThan(0);
});
