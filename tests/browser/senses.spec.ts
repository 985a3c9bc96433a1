import { boxOf } from "./layout.ts";
import { expect, LONG_CHAIN, position, test } from "./player.ts";

/** Runs in the page: the pixels of the well's canvas. */
function pixelsOf(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
    willReadFrequently: true,
  });
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height);
}

/** Runs in the page: plays these frames, and gives the light of the canvas in each, from 0 to 1. */
async function lightByFrame(canvas, frames) {
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  const lights = [];
  await window.clock.run(16, () => {
    copy.clearRect(0, 0, width, height);
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    let light = 0;
    for (let at = 0; at < data.length; at += 4)
      light += (data[at] + data[at + 1] + data[at + 2]) * data[at + 3];
    return lights.push(light / (width * height) / 765 / 255) < frames;
  });
  return lights;
}

for (const highContrast of ["off", "on"]) {
  test(`with high contrast ${highContrast}, any two jewels differ in outline`, async ({ page, player }) => {
    await player.drawCanvases();
    await player.store({ highContrast, ghost: false, reducedMotion: "on" });
    await player.start(position("ROYGBP"));
    const pixels = await player.well.locator("canvas").evaluateHandle(pixelsOf);
    const shapes = await page.evaluate(({ data, width, height }) => {
      const cell = width / 6;
      const isInked = (x, y) => data[4 * (y * width + x) + 3] > 128;
      return Array.from({ length: 6 }, (_, column) =>
        Array.from({ length: cell * cell }, (_, at) =>
          isInked(column * cell + (at % cell), height - cell + Math.floor(at / cell)),
        ),
      );
    }, pixels);
    const count = (shape, isCounted) => shape.filter(isCounted).length;
    const differences = shapes.flatMap((one, index) =>
      shapes
        .slice(0, index)
        .map(
          (other) => count(one, (ink, at) => ink !== other[at]) / count(one, (ink, at) => ink || other[at]),
        ),
    );
    expect(Math.min(...differences)).toBeGreaterThan(0.1);
  });
}

test("a long chain flashes no more than three times in any second", async ({ page, player }) => {
  await player.drawCanvases();
  await page.setViewportSize({ width: 320, height: 320 });
  await player.start(LONG_CHAIN);
  await player.press("Enter");
  const lights = await player.well.locator("canvas").evaluate(lightByFrame, 250);
  // A flash is any rise and fall of the well's light by a 200th of white, far less than the guidelines count.
  const flashes = [];
  let [isRising, turn] = [true, lights[0]];
  for (const [frame, light] of lights.entries()) {
    if (light > turn === isRising) turn = light;
    else if (Math.abs(light - turn) > 0.005) {
      if (isRising) flashes.push(frame * 16);
      [isRising, turn] = [!isRising, light];
    }
  }
  expect(flashes.length).toBeGreaterThan(5);
  expect(flashes.filter((time, index) => time - flashes[index - 3] < 1000)).toEqual([]);
});

for (const [system, reducedMotion, shakes] of [
  ["no-preference", "system", true],
  ["reduce", "system", false],
  ["reduce", "off", true],
  ["no-preference", "on", false],
]) {
  test(`with the system on ${system} and the setting on ${reducedMotion}, the well ${shakes ? "shakes" : "is still"}`, async ({
    page,
    player,
  }) => {
    await player.store({ reducedMotion });
    await page.emulateMedia({ reducedMotion: system });
    await player.start(LONG_CHAIN);
    const animated = await page.evaluateHandle(() => {
      const classes = [];
      Element.prototype.animate = function () {
        classes.push(this.className);
      };
      return classes;
    });
    await player.press("Enter");
    const places = new Set();
    for (let looks = 0; looks < 12; looks++) {
      await player.wait(64);
      places.add(JSON.stringify(await boxOf(player.well)));
    }
    expect(places.size > 1).toBe(shakes);
    await expect(page.locator(".banner")).toBeVisible();
    expect((await animated.jsonValue()).includes("banner")).toBe(shakes);
  });
}

test("high contrast follows the system as it changes", async ({ page, player }) => {
  await player.start(position("ROYGBP"));
  await expect(page.locator(".surroundings")).toBeVisible();
  await page.emulateMedia({ contrast: "more" });
  await expect(page.locator(".surroundings")).toBeHidden();
});
