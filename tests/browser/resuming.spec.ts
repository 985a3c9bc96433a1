import { replayText } from "../replay/files.ts";
import { clipboardOf, dropFile, expectGames } from "./history.ts";
import { CHAIN, expect, position, test } from "./player.ts";

const stateOf = async (page, player) => [
  await player.read("board"),
  await page.getByTestId("score").textContent(),
];

test("a reload, and a second one, come back to the game, paused; it goes on to set a record", async ({
  page,
  player,
}) => {
  await player.start("#mode=classic");
  await player.drop("ArrowLeft");
  await player.drop("ArrowUp");
  const [before, piece] = [await stateOf(page, player), await player.read("piece")];
  await expectGames(page, [{ pieces: 2 }]);
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect(player.well).toHaveAttribute("data-phase", "paused");
    expect(await stateOf(page, player)).toEqual(before);
  }
  await player.press("Escape");
  await player.until("falling");
  expect(await player.read("piece")).toBe(piece);
  await player.lose();
  await expectGames(page, [{ table: "classic.0", ending: "toppedOut" }]);
});

test("a reload in the middle of a chain finishes it", async ({ page, player }) => {
  await player.start(position(CHAIN));
  await player.press("Enter");
  await expectGames(page, [{ pieces: 1 }]);
  await page.reload();
  await player.button("Resume").click();
  await player.until("falling");
  expect(await stateOf(page, player)).toEqual([".Y.B..", "102"]);
});

test("a tab that ends without warning loses only the falling piece, and the title offers Continue", async ({
  page,
  player,
  secondTab,
}) => {
  await page.addInitScript(() => addEventListener("pagehide", (event) => event.stopImmediatePropagation()));
  await player.start("#mode=arcade");
  await player.drop("ArrowLeft");
  const before = await stateOf(page, player);
  await expectGames(page, [{ pieces: 1 }]);
  await page.close();

  const later = await secondTab();
  await later.player.open();
  await later.player.button("Continue").click();
  await expect(later.player.well).toHaveAttribute("data-phase", "paused");
  expect(await stateOf(later.page, later.player)).toEqual(before);
});

test("a game that a link displaces can be continued from the records", async ({ page, player }) => {
  await player.start("#mode=arcade");
  await player.drop();
  const before = await stateOf(page, player);
  await player.start("#mode=classic&seed=7");
  await player.lose();
  await player.button("Menu").click();
  await player.button("Records").click();
  await page.getByRole("radio", { name: "Recent" }).click();
  await player.button("Continue").click();
  await expect(player.well).toHaveAttribute("data-phase", "paused");
  expect(await stateOf(page, player)).toEqual(before);
});

test("a link that is followed again from elsewhere starts afresh", async ({ player }) => {
  await player.start("#mode=arcade&seed=7");
  await player.drop();
  await player.open("?from=a-friend#mode=arcade&seed=7");
  expect([await player.read("phase"), await player.read("board")]).toEqual(["ready", ""]);
});

test("a reload comes back to a game that was played on from a replay link", async ({ page, player }) => {
  await player.open();
  await dropFile(page, replayText("classic"));
  await player.button("Copy a link").click();
  await player.button("Copied").waitFor();
  await player.open(`?from=a-friend${new URL(await clipboardOf(page)).hash}`);
  await player.button("Play on from here").click();
  await player.until("falling");
  await player.drop();
  await expectGames(page, [{ pieces: 1 }]);
  await page.reload();
  await expect(player.well).toHaveAttribute("data-phase", "paused");
});

test("a game goes on in one tab at a time, and a look from another changes nothing", async ({
  page,
  player,
  secondTab,
}) => {
  await player.start("#mode=arcade");
  await player.drop();
  await player.press("Escape");
  const other = await secondTab();
  await other.player.open();
  await other.player.choose("Continue", "Quit");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await other.player.choose("Continue", "Resume");
  await other.player.until("falling");
  await other.player.drop("ArrowLeft");
  await other.player.press("Escape");
  await expectGames(page, [{ pieces: 2 }]);
  await expect(page.getByRole("alert")).toContainText("gone on in another tab");
  await player.choose("Resume");
  await expect(player.well).toHaveAttribute("data-board", await other.player.read("board"));
  await player.choose("Resume");
  await player.lose();
  await expectGames(page, [{ table: "arcade.0", ending: "toppedOut" }]);
});

test("playing on from a paused game deals other pieces, and the game itself still ranks", async ({
  page,
  player,
}) => {
  async function nextPieces() {
    const pieces = [];
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight", "ArrowUp"]) {
      await player.until("falling");
      pieces.push(await player.read("piece"));
      await player.drop(key);
    }
    return pieces;
  }
  await player.start("#mode=classic");
  await player.drop();
  await player.press("Escape");
  await player.choose("Quit", "Records");
  await page.getByRole("radio", { name: "Recent" }).click();
  await player.choose(/^Watch/);
  await page.getByRole("slider").press("End");
  await player.choose("Play on from here");
  const rehearsed = await nextPieces();

  const [{ id }] = await expectGames(page, [{ table: "classic.0" }, { mode: "practice" }]);
  await player.open(`#game=${id}`);
  await player.choose("Resume");
  const dealt = await nextPieces();
  expect(dealt.slice(0, 2)).toEqual(rehearsed.slice(0, 2));
  expect(dealt.slice(2)).not.toEqual(rehearsed.slice(2));
  await player.lose();
  await expect(page.getByRole("dialog")).toContainText("Place1 of 1");
});

test("a reload on a link's results comes back to them, and the link starts afresh", async ({
  page,
  player,
}) => {
  await player.start("#mode=arcade&seed=7");
  await player.lose();
  const before = await stateOf(page, player);
  await page.reload();
  await player.button("Play again").waitFor();
  expect(await stateOf(page, player)).toEqual(before);
  await player.start("#mode=arcade&seed=7");
  expect(await player.read("board")).toBe("");
});
