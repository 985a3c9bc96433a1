import { readFileSync } from "node:fs";
import { BACKUP, forged } from "../replay/files.ts";
import { summary } from "../summaries.ts";
import { database, downloaded, dropFile, expectGames, pickFile } from "./history.ts";
import { expect, test } from "./player.ts";

const TEXT = readFileSync(BACKUP, "utf8");
const SAVED = JSON.parse(TEXT);

const byId = (games) => Object.fromEntries(games.map((game) => [game.summary.id, game]));

test("a backup merges whole, a second import changes nothing, and an export holds it all", async ({
  page,
  player,
}) => {
  await player.store({ repeatDelay: 20 });
  await player.open("#mode=classic");
  await player.lose();
  await player.button("Menu").click();
  await player.button("Records").click();
  await page.getByRole("radio", { name: "Files" }).click();
  await pickFile(page, player.button("Import a backup"), BACKUP);
  await expect(page.getByRole("status")).toHaveText("Backup imported: 10 new games.");
  const once = await downloaded(page, player.button("Export everything"));
  expect(byId(JSON.parse(once).games)).toMatchObject(byId(SAVED.games));
  expect(JSON.parse(once)).toMatchObject({
    games: { length: 11 },
    settings: { muted: true, repeatDelay: 20 },
  });

  await dropFile(page, TEXT);
  await expect(page.getByRole("status")).toHaveText("Backup imported: 0 new games.");
  expect(await downloaded(page, player.button("Export everything"))).toBe(once);
});

test("a backup with one bad game is refused whole", async ({ page, player }) => {
  await player.open();
  await dropFile(
    page,
    forged(TEXT, ({ games }) => Object.assign(games[7].summary, { score: -1 })),
  );
  await expect(page.getByRole("alert")).toContainText('"games.7.summary.score" is missing or out of range');
  expect([
    await database(page, "games"),
    await page.evaluate(() => JSON.parse(localStorage["columnas.settings"] ?? "{}").muted),
  ]).toEqual([[], undefined]);
});

test("the ten best are listed under a chart, and keep their replays when others are pruned", async ({
  page,
  player,
}) => {
  const { replay } = SAVED.games.find((game) => game.summary.mode === "original");
  const games = Array.from({ length: 210 }, (_, number) => ({
    summary: summary(number + 1, { score: 90_000 - number }),
    replay,
  }));
  await player.open();
  await dropFile(
    page,
    forged(TEXT, (backup) => Object.assign(backup, { games })),
  );
  await expect(page.getByRole("listitem")).toHaveCount(10);
  await expect(page.getByRole("listitem").first()).toContainText("1.90,000");
  await expect(page.getByRole("figure")).toContainText("Your last 100 games");

  await player.open("#mode=classic");
  await player.lose();
  await expect(page.getByRole("dialog")).toContainText("211 of 211");
  await expectGames(
    page,
    Array.from({ length: 211 }, (_, index) => ({ hasReplay: index !== 10 })),
  );
  expect(await database(page, "replays")).toHaveLength(210);

  await player.button("Menu").click();
  await player.button("Records").click();
  await page.getByRole("radio", { name: "Recent" }).click();
  await expect(page.getByText("Other replays are deleted")).toBeVisible();
  await page.getByRole("radio", { name: "Totals" }).click();
  await expect(page.locator(".summary")).toContainText("Games211");
});
