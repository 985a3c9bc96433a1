import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { BACKUP } from "../replay/files.ts";
import { downloaded, expectExported } from "./history.ts";
import { expect, test } from "./player.ts";

const DRAFT = "title: Latest\nsize: 6x13\npieces: RGB\n\nRR....\n";
const REPLACED = "title: Replaced\nsize: 6x13\npieces: RGB\n\nGG....\n";

/** Runs in the page: stores what the first release did. */
async function storeAsFirstRelease({ games, items }) {
  Object.assign(localStorage, items);
  const request = indexedDB.open("columnas", 1);
  request.onupgradeneeded = () => {
    const summaries = request.result.createObjectStore("games", { keyPath: "id" });
    const replays = request.result.createObjectStore("replays");
    for (const { summary, replay } of games) {
      summaries.put(summary);
      replays.put({ ...replay, inputs: Uint8Array.from(replay.inputs) }, summary.id);
    }
  };
  await new Promise((resolve) => request.addEventListener("success", resolve));
  request.result.close();
}

test("the first release's games, replays, settings and draft all open", async ({ page, player, address }) => {
  const { games } = JSON.parse(readFileSync(BACKUP, "utf8"));
  const settings = { version: 1, muted: true, repeatDelay: 8, arcadeLevel: 10 };
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${address}blank`);
  await page.evaluate(storeAsFirstRelease, {
    games: games.map(({ summary, replay }) => ({
      summary,
      replay: { ...replay, inputs: [...inflateRawSync(Buffer.from(replay.inputs, "base64url"))] },
    })),
    items: {
      "columnas.settings": JSON.stringify(settings),
      "columnas.editor": JSON.stringify({ version: 1, text: DRAFT, replaced: REPLACED }),
    },
  });

  await player.open("#screen=editor");
  await player.button("Text").click();
  await expect(page.getByRole("textbox")).toHaveValue(DRAFT);
  await player.open("?again#screen=records&tab=files");
  await expect(page.getByText("This browser may clear your games")).toBeVisible();
  const backup = JSON.parse(await downloaded(page, player.button("Export everything")));
  await expect(page.getByRole("status")).toHaveText("Backup saved.");
  expectExported(backup.games, games);
  expect(backup).toMatchObject({ settings, puzzles: [{ text: DRAFT }, { text: REPLACED }] });
});
