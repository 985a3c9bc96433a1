import { expect, test } from "./player.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

function store(page, items) {
  return page.addInitScript((items) => Object.assign(localStorage, items), items);
}

test("the best score is kept; a chosen seed, or a head start in Classic, sets none", async ({
  page,
  player,
}) => {
  for (const link of ["#mode=arcade&seed=7", "#mode=classic&level=3"]) {
    await player.open(link);
    await player.lose();
  }
  expect(await stored(page)).toEqual({});

  await player.open("#mode=arcade&level=5");
  await player.lose();
  const score = await page.getByTestId("score").textContent();
  expect(await stored(page)).toEqual({ "columnas.best.arcade.5": `{"version":1,"score":${score}}` });
});

test("what version 1 stored opens, and a lower score leaves it alone", async ({ page, player }) => {
  const items = {
    "columnas.settings": '{"version":1,"language":"es","classicPace":"original","arcadeLevel":10}',
    "columnas.best.original.0": '{"version":1,"score":91440}',
  };
  await store(page, items);
  await player.open();
  await expect(page.getByRole("radio", { name: "10" })).toBeChecked();
  await expect(player.button("Clásico")).toContainText("Récord: 91.440");
  await player.press("Enter");
  await player.lose();
  expect(await stored(page)).toEqual(items);
});

test("a damaged record or setting costs only itself", async ({ page, player }) => {
  await store(page, {
    "columnas.settings": '{"version":1,"language":"xx","arcadeLevel":5}',
    "columnas.best.classic.0": "{",
    "columnas.best.arcade.5": '{"version":1,"score":30000}',
  });
  await player.open();
  await expect(player.button("Classic")).not.toContainText("Best");
  await expect(player.button("Arcade")).toContainText("Best: 30,000");
});

test("what a later release stored is not lost", async ({ page, player }) => {
  const record = '{"version":2,"scores":[999999]}';
  await store(page, { "columnas.settings": '{"version":1,"volume":3}', "columnas.best.arcade.5": record });
  await player.open();
  await player.press("ArrowDown", "ArrowRight", "Enter");
  await player.lose();
  expect(await stored(page)).toEqual({
    "columnas.settings": '{"version":1,"volume":3,"arcadeLevel":5}',
    "columnas.best.arcade.5": record,
  });
});

test("with storage blocked the game plays, and says what it cannot save", async ({ page, player }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await player.open();
  await player.press("ArrowDown", "ArrowRight", "Enter");
  await player.lose();
  await expect(page.getByRole("alert")).toContainText("your best score will be lost");
});
