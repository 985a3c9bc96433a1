// Looks into the page's database, and hands the page files.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { parseBackupFile } from "../../src/formats/backup-file.ts";
import { summary } from "../summaries.ts";

/** Runs in the page. Makes the writes, and then gives everything in the store that `read` names. */
async function useDatabase({ writes, read }) {
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const opened = await answer(indexedDB.open("columnas"));
  const transaction = opened.transaction(opened.objectStoreNames, "readwrite");
  for (const [store, records] of Object.entries(writes))
    for (const record of records) transaction.objectStore(store).put(...record);
  const all = transaction.objectStore(read).getAll();
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  opened.close();
  return all.result;
}

/** Everything in one of its stores. With `put`, after writing that value, under `key` if the store needs one. */
export const database = (page, store, put, key) =>
  page.evaluate(useDatabase, { writes: { [store]: put ? [[put, key]] : [] }, read: store });

/** Takes a list of `[value, key]` for each store. */
export const storeAll = (page, writes) => page.evaluate(useDatabase, { writes, read: "puzzles" });

/** Puts a finished game in the history, as the best of its table, and leaves the page at the title. */
export async function storeBest(page, player, table, score) {
  await player.open();
  await database(page, "games", summary(1, { mode: table.split(".")[0], table, score, hasReplay: false }));
  await player.open();
}

/** Waits until the stored games, oldest first, are like these. */
export async function expectGames(page, games) {
  const stored = async () =>
    (await database(page, "games")).sort((one, other) => one.startedAt - other.startedAt);
  await expect.poll(stored).toMatchObject(games);
  return stored();
}

export async function dropFile(page, text, name = "game.json") {
  await page.locator("main").first().waitFor({ state: "attached" });
  const dataTransfer = await page.evaluateHandle(
    ([text, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [text, name],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

export async function pickFile(page, button, file) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), button.click()]);
  await picker.setFiles(file);
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Checks that an export holds a backup's games. One that can still rank must be a copy, without its seed. */
export function expectExported(text, backupText) {
  const byId = (list) => Object.fromEntries(list.map((game) => [game.summary.id, game]));
  const exported = parseBackupFile(text).games;
  const expected = parseBackupFile(backupText).games.map(
    ({ summary: { chainAt, puzzle, ...rest }, replay }) => {
      // The first release noted neither of these, and an import works them out.
      const summary = { ...rest, ...(chainAt > 0 && { chainAt }), ...(puzzle && { puzzle }) };
      if (summary.ending !== null || summary.table === null) return { summary, replay };
      expect(text).not.toContain(`"seed":${summary.seed},`);
      const seed = expect.any(Number);
      return {
        summary: { ...summary, seed, table: null, isStandard: false, isCopy: true },
        replay: { ...replay, seed, rules: { ...replay.rules, pieces: expect.any(Array) } },
      };
    },
  );
  expect(byId(exported)).toMatchObject(byId(expected));
}
