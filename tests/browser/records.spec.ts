import { readFileSync } from "node:fs";
import { BACKUP, faultText, forged } from "../replay/files.ts";
import { summary } from "../summaries.ts";
import {
  database,
  downloaded,
  dropFile,
  expectExported,
  expectGames,
  pickFile,
  storeAll,
} from "./history.ts";
import { expect, test } from "./player.ts";

const TEXT = readFileSync(BACKUP, "utf8");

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
  await expect(page.getByRole("status")).toHaveText(
    "Backup imported: 10 new games. Settings restored: 1. Settings left as you have them here: 1.",
  );
  const once = await downloaded(page, player.button("Export everything"));
  expectExported(once, TEXT);
  expect(JSON.parse(once)).toMatchObject({
    games: { length: 11 },
    settings: { muted: true, repeatDelay: 20 },
  });

  await dropFile(page, TEXT);
  await expect(page.getByRole("status")).toHaveText(
    "Backup imported: 0 new games. Settings left as you have them here: 1.",
  );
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
  const games = Array.from({ length: 210 }, (_, number) => summary(number + 1, { score: 90_000 - number }));
  await player.open();
  await storeAll(page, { games: games.map((game) => [game]), replays: games.map(({ id }) => [{}, id]) });
  await player.open("?again#screen=records");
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

test("a false score is corrected, and a game under other rules neither ranks nor has the mode's name", async ({
  page,
  player,
}) => {
  await player.open();
  await player.setDate("2030-01-01");
  await dropFile(page, faultText("backup-false-score.json"));
  await expect(page.getByRole("status")).toContainText("corrected to agree with their replays: 1.");
  await expect(page.getByRole("listitem")).toContainText("1.1,125,074");

  await dropFile(page, faultText("backup-unfinished-own-rules.json"));
  await expectGames(page, [{}, {}]);
  await page.getByRole("radio", { name: "Recent" }).click();
  await player.button("Continue").click();
  await player.button("Resume").click();
  await player.lose();
  await expect(page.getByRole("dialog")).toContainText(/Changed rules.*unranked/);
  await expect(page.getByText("A new best!")).toHaveCount(0);

  for (const name of ["ticks-after-end.json", "classic-startscore.json"]) {
    await dropFile(page, faultText(name), name);
    await expect(page.getByRole("alert")).toContainText(new RegExp(`${name}.*the length that it claims`));
  }
  const ofTrueLength = (replay) => Object.assign(replay, { ticks: 164 });
  await dropFile(page, forged(faultText("classic-startscore.json"), ofTrueLength));
  await expect(page.getByText("Changed rules")).toBeVisible();
  await dropFile(page, faultText("replay-sorted.json"));
  await expect(page.getByText("Changed rules")).toHaveCount(0);
  await page.getByRole("slider").press("End");
  await expect(page.getByTestId("score")).toHaveText("4638");
});
