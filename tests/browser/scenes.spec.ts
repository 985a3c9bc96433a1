import { SCENES } from "../../harness/scenes.ts";
import { expect, PHONE, position, test } from "./player.ts";

/** Its first piece, dropped as it is, sets off a chain of eleven that empties the well. */
const ELEVEN = position(`pieces: RRB\nB.G...\nG.G...\nR.R...\nPGO...\nYPPBR.\nGGRBR.\nYBBGG.\nYRROOG`);

const sceneOf = (page) => page.locator("html").getAttribute("data-scene");
const expectScene = (page, scene) =>
  expect(page.locator("html")).toHaveAttribute("data-scene", String(scene));

/** Runs in the page: the mean relative luminance of the opaque pixels in each cell of a picture, from the top row. */
async function lightOfCells([png, columns]) {
  const picture = await createImageBitmap(
    new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
  );
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d", {
    willReadFrequently: true,
  });
  context.drawImage(picture, 0, 0);
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const cell = picture.width / columns;
  const lightOf = (column, row) => {
    const { data } = context.getImageData(column * cell, row * cell, cell, cell);
    let [sum, count] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] < 250) continue;
      sum += 0.2126 * linear(data[at]) + 0.7152 * linear(data[at + 1]) + 0.0722 * linear(data[at + 2]);
      count++;
    }
    return sum / count;
  };
  return Array.from({ length: Math.round(picture.height / cell) }, (_, row) =>
    Array.from({ length: columns }, (_, column) => lightOf(column, row)),
  );
}

for (const [name, device] of [
  ["a desktop", {}],
  ["a phone", PHONE],
]) {
  test.describe(`on ${name}`, () => {
    test.use(device);
    test("the darkest jewel keeps 3 to 1 against the lightest cell of every scene's well", async ({
      page,
      player,
    }) => {
      await player.drawCanvases();
      await player.store({ ghost: false, reducedMotion: "on" });
      const canvas = player.well.locator("canvas");
      const ratios = {};
      for (const scene of SCENES) {
        await player.start(`${position("ROYGBP....")}&scene=${scene}`);
        await expectScene(page, scene);
        await player.wait(32);
        const drawn = await canvas.evaluate((element) => element.toDataURL().split(",")[1]);
        const jewels = (await page.evaluate(lightOfCells, [drawn, 10])).at(-1).slice(0, 6);
        const clip = await canvas.boundingBox();
        await canvas.evaluate((element) => {
          element.style.opacity = 0;
          window.setPainting(true);
        });
        const behind = (await page.screenshot({ clip })).toString("base64");
        const cells = (await page.evaluate(lightOfCells, [behind, 10])).slice(-14).flat();
        ratios[scene] = (Math.min(...jewels) + 0.05) / (Math.max(...cells) + 0.05);
      }
      // A blank screenshot would give every scene the same ratio.
      expect(new Set(Object.values(ratios)).size).toBe(SCENES.length);
      expect(Object.entries(ratios).filter(([, ratio]) => !(ratio >= 3))).toEqual([]);
    });
  });
}

test("a rival plays at home, the title follows, and a choice in Settings holds for every game", async ({
  page,
  player,
}) => {
  await player.start("#mode=versus-cpu&skill=2&seed=1");
  await expectScene(page, 2);
  await player.open("#screen=title");
  await page.reload();
  await expectScene(page, 2);

  await player.choose("Settings");
  await page.getByRole("slider", { name: "Scene" }).fill("5");
  await expectScene(page, 5);
  await player.start("#mode=versus-cpu&skill=3&seed=1");
  expect(await sceneOf(page)).toBe("5");
  await player.start("#mode=classic&scene=1");
  await expectScene(page, 1);

  await player.open("#mode=classic&scene=99");
  await expect(page.locator("main")).toContainText(/"scene".*99/);
});

test("the scene answers a chain at 5, 8 and 11 steps and an emptied well, and a pause leaves nothing moving", async ({
  page,
  player,
}) => {
  for (const scene of SCENES) {
    await player.start(`${ELEVEN}&scene=${scene}`);
    await expectScene(page, scene);
    await player.press("Enter");
    const answers = await page.evaluate(async () => {
      const seen = new Map();
      let frames = 0;
      await window.clock.skim(() => {
        const answer = document.querySelector(".answer:has(*)");
        if (answer) seen.set(document.documentElement.dataset.moment, answer.innerHTML);
        return !seen.has("emptied") && ++frames < 600;
      });
      return [...seen];
    });
    expect(answers.map(([moment]) => moment)).toEqual(["5", "8", "11", "emptied"]);
    expect(new Set(answers.map(([, drawing]) => drawing)).size).toBe(4);

    await player.press("Escape");
    const isMoving = () =>
      document
        .getAnimations()
        .some(
          ({ playState, effect }) => playState === "running" && effect.getTiming().iterations === Infinity,
        );
    expect([await page.evaluate(isMoving), await page.locator(".answer").count()]).toEqual([false, 0]);
  }
});

test("high contrast has no scene", async ({ page, player }) => {
  await player.store({ highContrast: "on" });
  await player.start("#mode=classic&scene=1");
  await expect(page.locator(".surroundings, .arch, .slim-arch")).toHaveCount(0);
});
