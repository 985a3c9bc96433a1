// Whatever goes wrong with the database, the page keeps what is unsaved, tries again and names the cause.
import { readFileSync } from "node:fs";
import { BACKUP } from "../replay/files.ts";
import { database, downloaded, dropFile, expectGames } from "./history.ts";
import { expect, test } from "./player.ts";
import { storageOf } from "./storage-faults.ts";

const RETRY_MS = 3100;
const FINISHED = { ending: "toppedOut" };

test("with storage full the game plays, says so and keeps the other records; it is saved once there is room", async ({
  page,
  player,
}) => {
  const storage = await storageOf(page);
  await player.open("#mode=arcade");
  await player.lose();
  const kept = await expectGames(page, [FINISHED]);
  await storage.setFault("full");
  await player.button("Play again").click();
  await player.lose();
  await expect(page.getByRole("alert")).toContainText(/storage is full.*not saved yet/);
  await expectGames(page, kept);

  await storage.setFault(null);
  await player.wait(RETRY_MS);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectGames(page, [...kept, FINISHED]);
});

test("a closed connection is opened again; if that fails the page says so, and a reload saves the game", async ({
  page,
  player,
}) => {
  const storage = await storageOf(page);
  await player.start("#mode=arcade");
  await storage.closeConnections();
  await player.drop();
  await expectGames(page, [{ pieces: 1 }]);

  await storage.setFault("lost");
  await storage.closeConnections();
  await player.lose();
  await expect(page.getByRole("alert")).toContainText("closed the game’s database");
  await player.open("?again#screen=records");
  await expectGames(page, [FINISHED]);
  await player.button("Watch").click();
  await expect(page.getByRole("slider")).toBeVisible();
});

test("a tab that found another's unsaved game does not write it over a later save", async ({
  page,
  player,
  secondTab,
}) => {
  const other = await secondTab();
  const [storage, otherStorage] = [await storageOf(page, "full"), await storageOf(other.page, "full")];
  await player.start("#mode=arcade");
  await player.drop();
  await other.player.open("#screen=records");
  await expect(other.page.getByRole("alert")).toContainText("storage is full");
  await storage.setFault(null);
  await player.lose();
  await expectGames(page, [FINISHED]);

  await otherStorage.setFault(null);
  await player.wait(RETRY_MS);
  await expect(other.page.getByRole("alert")).toHaveCount(0);
  await expectGames(page, [FINISHED]);
});

test("while the history cannot be read, an export says so, and an import waits for it", async ({
  page,
  player,
}) => {
  const text = readFileSync(BACKUP, "utf8");
  await player.open();
  await dropFile(page, text);
  await expect(page.getByRole("status")).toContainText("10 new games");

  const storage = await storageOf(page, "lost");
  await player.open("?again#screen=records&tab=files");
  await downloaded(page, player.button("Export everything"));
  await expect(page.getByRole("status")).toContainText("It lacks your earlier games");
  await dropFile(page, text);
  await expect(page.getByRole("alert")).toContainText(/closed the game’s database.*Nothing was imported/);
  await storage.setFault(null);
  await dropFile(page, text);
  await expect(page.getByRole("status")).toContainText("0 new games");
});

test("an export says which replays it lacks, and a good backup puts them back", async ({ page, player }) => {
  const text = readFileSync(BACKUP, "utf8");
  await player.open("#screen=records&tab=files");
  await dropFile(page, text);
  await expect(page.getByRole("status")).toContainText("10 new games");
  const whole = await downloaded(page, player.button("Export everything"));
  await database(page, "replays", { inputs: 3 }, JSON.parse(text).games[0].summary.id);
  await downloaded(page, player.button("Export everything"));
  await expect(page.getByRole("status")).toContainText("It lacks replays that could not be read: 1.");

  await dropFile(page, text);
  await expect(page.getByRole("status")).toHaveText("Backup imported: 0 new games. Replays put back: 1.");
  expect(await downloaded(page, player.button("Export everything"))).toBe(whole);
});
