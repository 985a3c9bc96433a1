import { summary } from "../summaries.ts";
import { database, expectGames, storeAll, storeBest } from "./history.ts";
import { expect, test } from "./player.ts";

function store(page, items) {
  return page.addInitScript((items) => Object.assign(localStorage, items), items);
}

test("every game is kept; a chosen seed, or a head start in Classic, sets no record", async ({
  page,
  player,
}) => {
  for (const link of ["#mode=arcade&seed=7", "#mode=classic&level=3"]) {
    await player.open(link);
    await player.lose();
    await expect(page.getByRole("dialog")).toContainText("Placeunranked");
  }
  await player.open("#mode=arcade&level=5");
  await player.lose();
  await expect(page.getByRole("dialog")).toContainText(
    /Longest chain\d+Time0:\d\dPieces a second[\d.]+Place1 of 1/,
  );
  const score = Number(await page.getByTestId("score").textContent());
  await expectGames(page, [{ table: null, seed: 7 }, { table: null }, { table: "arcade.5", score }]);
});

test("settings from an earlier release open, and a stored game stays the best", async ({ page, player }) => {
  await store(page, {
    "columnas.settings": '{"version":1,"language":"es","classicPace":"original","arcadeLevel":10}',
  });
  await storeBest(page, player, "original.0", 91_440);
  await expect(player.playButton).toContainText("Récord: 91.440");
  await player.press("Enter");
  await player.lose();
  await expect(page.getByRole("dialog")).toContainText("2 de 2");
  await player.open("#screen=modes");
  await player.choose(/^Arcade/);
  await expect(page.getByRole("radio", { name: "10" })).toBeChecked();
});

test("a damaged setting costs only itself", async ({ page, player }) => {
  await store(page, {
    "columnas.settings": '{"version":1,"language":"xx","arcadeLevel":5}',
  });
  await storeBest(page, player, "arcade.5", 30_000);
  await expect(player.playButton).not.toContainText("Best");
  await player.choose("More modes");
  await expect(player.button(/^Arcade/)).toContainText("Best: 30,000");
});

test("a damaged record or replay costs only itself, and the page says so", async ({ page, player }) => {
  for (let games = 0; games < 3; games++) {
    await player.open("#mode=classic");
    await player.lose();
  }
  const [first, second] = await expectGames(page, Array(3).fill({ ending: "toppedOut" }));
  await database(page, "games", { ...first, score: "many" });
  await database(page, "replays", { inputs: 3 }, second.id);

  await player.open();
  await player.button("Records").click();
  await expect(page.getByRole("status")).toHaveText("Damaged, and left out: 1 of your games.");
  await page.getByRole("radio", { name: "Recent" }).click();
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await player.button("Watch").first().click();
  await page.getByRole("slider").waitFor();
  await player.press("Escape");
  await player.button("Watch").last().click();
  await expect(page.getByRole("alert")).toContainText("Its replay is missing or damaged");
  expect(await database(page, "games")).toHaveLength(3);
});

test("what a later release stored is not lost", async ({ page, player }) => {
  await store(page, { "columnas.settings": '{"version":1,"volume":3,"lessonsOffered":true}' });
  await page.addInitScript(() => indexedDB.open("columnas", 99));
  await player.open("#screen=modes");
  await player.choose(/^Arcade/);
  await page.getByRole("radio", { name: "5" }).check();
  await player.choose(/^Play$/);
  await player.lose();
  await expect(page.getByRole("alert")).toContainText(
    "A newer release of Columnas has taken over your games",
  );
  expect(
    await page.evaluate(async () => [localStorage["columnas.settings"], await indexedDB.databases()]),
  ).toEqual([
    '{"version":1,"volume":3,"lessonsOffered":true,"arcadeLevel":5,"diagonalsShown":true}',
    [{ name: "columnas", version: 99 }],
  ]);
});

test("with storage blocked the game plays, says what it cannot save, and keeps it for the visit", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await player.open();
  await player.press("Enter");
  await player.lose();
  await expect(page.getByRole("alert")).toContainText(
    /blocks the game’s storage.*only until you leave the page/,
  );
  await player.button("Menu").click();
  await player.button("Records").click();
  await player.button("Watch").click();
  await expect(page.getByRole("slider")).toBeVisible();
});

test("games that are finished in two tabs are both kept, and both tabs show them", async ({
  page,
  player,
  secondTab,
}) => {
  const other = await secondTab();
  await player.start("#mode=classic");
  await other.player.start("#mode=classic");
  await player.lose();
  await other.player.lose();
  await expectGames(page, Array(2).fill({ ending: "toppedOut", table: "classic.0" }));
  for (const tab of [{ page, player }, other]) {
    await tab.player.button("Menu").click();
    await tab.player.button("Records").click();
    await expect(tab.page.getByRole("listitem")).toHaveCount(2);
  }
});

test("a finished game asks the browser to keep the site, and many bring the offer of a backup", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => sessionStorage.setItem("asked", "yes");
    navigator.storage.persisted = async () => "asked" in sessionStorage;
  });
  await player.open();
  await player.setDate("2027-01-01");
  await player.open("#mode=arcade");
  await player.lose();
  await storeAll(page, { games: Array.from({ length: 24 }, (_, number) => [summary(number)]) });
  await player.open("?again");
  await player.button("Back up").click();
  await expect(page.getByText("This browser has agreed to keep your games")).toBeVisible();
  await player.open("?once-more");
  await expect(player.playButton).toContainText("Best");
  await expect(player.button("Back up")).toHaveCount(0);
});
