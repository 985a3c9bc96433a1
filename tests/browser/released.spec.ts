import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { BACKUP } from "../replay/files.ts";
import { database, downloaded, expectExported } from "./history.ts";
import { expect, test } from "./player.ts";

const SOLVED = "goal: chain 2\npieces: BGR YYP\n\n.Y....\n.RR.GG\n";
test.use({ allowedFault: /status of 503/ });

const DRAFT = "title: Latest\nsize: 6x13\npieces: RGB\n\nRR....\n";
const REPLACED = "title: Replaced\nsize: 6x13\npieces: RGB\n\nGG....\n";

const RELEASED = "tests/fixtures/d22d335";

/** Runs in the page. Each store maps its keys to its records. */
async function storeInPage({ version, stores, localStorage: items }) {
  Object.assign(localStorage, items);
  const request = indexedDB.open("columnas", version);
  request.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, name === "games" ? { keyPath: "id" } : {});
      for (const [key, record] of Object.entries(records)) {
        const value = record.inputs ? { ...record, inputs: Uint8Array.from(record.inputs) } : record;
        store.put(value, store.keyPath ? undefined : key);
      }
    }
  };
  await new Promise((resolve) => request.addEventListener("success", resolve));
  request.result.close();
}

async function storeAsRelease(page, address, storage) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${address}blank`);
  await page.evaluate(storeInPage, storage);
}

const storedItem = (page, key) =>
  page.evaluate((key) => JSON.parse(localStorage[`columnas.${key}`] ?? "null"), key);

test("the first release's games, replays, settings and draft all open", async ({ page, player, address }) => {
  const text = readFileSync(BACKUP, "utf8");
  const byId = (read) =>
    Object.fromEntries(JSON.parse(text).games.map((game) => [game.summary.id, read(game)]));
  const settings = { version: 1, muted: true, repeatDelay: 8, arcadeLevel: 10 };
  await storeAsRelease(page, address, {
    version: 1,
    stores: {
      games: byId(({ summary }) => summary),
      replays: byId(({ replay }) => ({
        ...replay,
        inputs: [...inflateRawSync(Buffer.from(replay.inputs, "base64url"))],
      })),
    },
    localStorage: {
      "columnas.settings": JSON.stringify(settings),
      "columnas.editor": JSON.stringify({ version: 1, text: DRAFT, replaced: REPLACED }),
    },
  });

  await player.open("#screen=editor");
  await player.button("Text").click();
  await expect(page.getByRole("textbox")).toHaveValue(DRAFT);
  await player.open("?again#screen=records&tab=files");
  await expect(page.getByText("This browser may clear your games")).toBeVisible();
  const backup = await downloaded(page, player.button("Export everything"));
  await expect(page.getByRole("status")).toHaveText("Backup saved.");
  expectExported(backup, text);
  expect(JSON.parse(backup)).toMatchObject({ settings, puzzles: [{ text: DRAFT }, { text: REPLACED }] });
  expect(await storedItem(page, "editor")).toBeNull();
});

test("all that d22d335 kept in a browser opens", async ({ page, player, address }) => {
  const storage = JSON.parse(readFileSync(`${RELEASED}/browser.json`, "utf8"));
  const backupText = readFileSync(`${RELEASED}/backup.json`, "utf8");
  const released = (key) => JSON.parse(storage.localStorage[`columnas.${key}`]);
  // That browser had missed no chain. One of these two is the puzzle that it solved.
  const missed = { ...released("missed"), puzzles: [SOLVED, "goal: chain 1\npieces: RGB\n\nBB....\n"] };
  storage.localStorage["columnas.missed"] = JSON.stringify(missed);
  // The server that knows this player is gone. The page waits for it, and keeps the tickets.
  await page.route("**/api/**", (route) => route.fulfill({ status: 503, json: { error: "unavailable" } }));
  await storeAsRelease(page, address, storage);

  await player.open("#screen=records&tab=files");
  // Those games were played in the first minutes after the date at which this clock starts.
  await player.setDate("1970-01-01T02:00Z");
  const backup = await downloaded(page, player.button("Export everything"));
  expectExported(backup, backupText);
  const { settings, puzzles, token } = JSON.parse(backupText);
  expect(JSON.parse(backup)).toMatchObject({ games: { length: 17 }, settings, puzzles, token });

  await player.open("#screen=records&table=arcade.5");
  await expect(page.getByRole("listitem")).toHaveText([/^1\.22,454/]);
  await page.getByRole("radio", { name: "Recent" }).click();
  await expect(page.locator(".game-row").filter({ hasText: "Duende" })).toContainText("0–2");
  await player.open("#screen=versus");
  await expect(player.button("Lesson: Saving").locator("svg")).toHaveCount(1);
  await expect(player.button("Lesson: Blocking").locator("svg")).toHaveCount(0);
  await player.open("#screen=course");
  await expect(player.button("Build a chain of 3")).toContainText("0 of 1");
  await player.open("#screen=missed");
  await expect(page.locator(".own-puzzle").last()).toContainText("Clear a line");
  expect((await storedItem(page, "missed")).searched).toEqual(expect.arrayContaining(missed.searched));

  await player.open("?again");
  await player.choose("Continue", "Resume");
  await expect(page.getByTestId("score")).toHaveText("204");
  await player.lose();
  await player.open("#screen=records&table=arcade.0");
  await expect(page.getByRole("listitem")).toHaveText([/^1\.234/]);

  await player.start("#mode=classic");
  const [ticket] = released("boards").stock;
  await player.drop();
  await expect
    .poll(async () => (await database(page, "games")).map(({ seed }) => seed))
    .toContain(ticket.seed);
  expect((await storedItem(page, "boards")).stock).toEqual(released("boards").stock.slice(1));
});
