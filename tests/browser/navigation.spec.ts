// Every screen has an address: reload, Back and Forward keep the player's place.
import { readFileSync } from "node:fs";
import { BACKUP, replayText } from "../replay/files.ts";
import { clipboardOf, dropFile, expectGames } from "./history.ts";
import { CHAIN, expect, position, test } from "./player.ts";

const heading = (page, name) => page.getByRole("heading", { name, level: 1 });
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const timeline = (page) => page.getByRole("slider");

/** Expects the same place now, after a reload, and after Back and Forward. `before` shows on the screen before. */
async function expectPlaceKept(page, before, expectPlace) {
  await expectPlace();
  const address = page.url();
  await page.reload();
  await expectPlace();
  await page.goBack();
  await expect(before).toBeVisible();
  await page.goForward();
  await expectPlace();
  expect(page.url()).toBe(address);
}

/** Stops the replay a few pieces in, at twice the speed. Gives a check that it is still there. */
async function stopInReplay(page, player) {
  await timeline(page).waitFor();
  await player.press("Equal", "PageDown", "PageDown", "PageDown", "Period");
  const [tick, board] = [await timeline(page).inputValue(), await player.read("board")];
  expect(board).not.toBe("");
  return async () => {
    await timeline(page).waitFor();
    await player.wait(100);
    await expect(timeline(page)).toHaveValue(tick);
    await expect(player.button("Speed")).toContainText("2×");
    expect(await player.read("board")).toBe(board);
  };
}

test("each menu outlasts a reload, Back and Forward, and Back leads through them to the title", async ({
  page,
  player,
}) => {
  await player.open();
  for (const path of [
    [["More modes", ".modes"]],
    [
      [/^Learn/, ".modes"],
      ["How to play", ".how-to-play"],
    ],
    [
      [/^Learn/, ".modes"],
      [/^Watch/, ".plans"],
    ],
    [
      ["Versus", ".ladder"],
      ["Same screen", ".places"],
    ],
  ]) {
    const screens = [".title", ...path.map(([, screen]) => screen)].map((screen) => page.locator(screen));
    for (const [index, [name]] of path.entries()) {
      await player.button(name).click();
      await expectPlaceKept(page, screens[index], () => expect(screens[index + 1]).toBeVisible());
    }
    for (const screen of screens.toReversed().slice(1)) {
      await page.goBack();
      await expect(screen).toBeVisible();
    }
    expect(new URL(page.url()).hash).toBe("");
  }
});

test("the settings keep their tab, and the puzzles their pack", async ({ page, player }) => {
  for (const [link, before, screen, tab] of [
    ["", ".title", "Settings", "Gamepad"],
    ["#screen=learn", ".modes", /^Puzzles/, "Patio"],
  ]) {
    await player.open(link);
    await player.button(screen).click();
    await radio(page, tab).click();
    await expectPlaceKept(page, page.locator(before), () => expect(radio(page, tab)).toBeChecked());
    await player.button(/^Back$/).click();
    await expect(player.button(screen)).toBeVisible();
  }
});

test("the records keep their table and their tab, and Back from a replay leads to its row", async ({
  page,
  player,
}) => {
  await player.open();
  await dropFile(page, readFileSync(BACKUP, "utf8"));
  await radio(page, "Arcade").click();
  await radio(page, "10").click();
  await expectPlaceKept(page, page.locator(".title"), async () => {
    for (const name of ["Arcade", "10"]) await expect(radio(page, name)).toBeChecked();
  });

  await radio(page, "Recent").click();
  const row = player.button("Watch: Original");
  await row.click();
  const expectReplay = await stopInReplay(page, player);
  await page.goBack();
  await expect(radio(page, "Recent")).toBeChecked();
  await expect(row).toBeFocused();
  await page.goForward();
  await expectPlaceKept(page, row, expectReplay);
});

test("the editor outlasts a reload, and Back from its Play leads to it", async ({ page, player }) => {
  const text = "size: 6x13\npieces: RGB\n\nP.....\n";
  async function expectDraft() {
    await player.button("Text").click();
    await expect(page.getByRole("textbox")).toHaveValue(text);
    await player.press("Escape");
  }
  await player.open("#screen=puzzles");
  await player.button("Editor").click();
  await expect(page.getByRole("application", { name: "The well" })).toBeFocused();
  await player.press("Digit6");
  await expectPlaceKept(page, heading(page, "Puzzles"), expectDraft);

  await player.button(/^Play$/).click();
  await player.until("falling");
  await page.goBack();
  await expectDraft();
  await page.goForward();
  await expect(player.well).toHaveAttribute("data-phase", "paused");
  await expect(player.well).toHaveAttribute("data-board", "P.....");
});

test("a shared replay keeps its link through the review, and goes on from where it was", async ({
  page,
  player,
}) => {
  await player.open();
  await dropFile(page, replayText("arcade"));
  await player.button("Copy a link").click();
  await player.button("Copied").waitFor();
  const { hash } = new URL(await clipboardOf(page));
  await player.open(`?from=a-friend${hash}`);
  const expectReplay = await stopInReplay(page, player);

  await player.button("Review").click();
  await radio(page, "2").click();
  expect(page.url()).toContain(hash);
  await expectPlaceKept(page, timeline(page), () => expect(radio(page, "2")).toBeChecked());
  await player.button("Back").click();
  await expectReplay();
  await expect.poll(() => new URL(page.url()).hash).toBe(hash);
});

test("a game from the menu keeps its pause and its results, and its replay leads back to them", async ({
  page,
  player,
}) => {
  await player.open();
  await player.playButton.click();
  await player.until("falling");
  await player.drop();
  await player.press("Escape");
  const board = await player.read("board");
  await expectGames(page, [{ pieces: 1 }]);
  await expectPlaceKept(page, page.locator(".title"), async () => {
    await expect(player.button("Resume")).toBeVisible();
    expect(await player.read("board")).toBe(board);
  });

  await player.press("Escape");
  await player.lose();
  await expectGames(page, [{ ending: "toppedOut" }]);
  const score = await page.getByTestId("score").textContent();
  await player.button("Watch replay").click();
  await timeline(page).waitFor();
  await page.reload();
  await timeline(page).waitFor();
  await page.goBack();
  await expect(player.button("Play again")).toBeVisible();
  await expect(page.getByTestId("score")).toHaveText(score);
  await expectGames(page, [{ ending: "toppedOut" }]);
});

test("a refusal keeps its cause, and leads back to the game", async ({ page, player }) => {
  await player.start(position(CHAIN));
  await dropFile(page, "GIF89a");
  await expectPlaceKept(page, player.button("Resume"), () =>
    expect(page.getByRole("alert")).toContainText("not a replay or a backup"),
  );
});

test("an address of a game that is not here says so, and leads to the title", async ({ page, player }) => {
  await player.open();
  for (const screen of ["game", "replay", "review"]) {
    await player.open(`#screen=${screen}&game=gone`);
    await expect(page.getByRole("alert")).toContainText("not saved in this browser");
    await player.press("Escape");
    await expect(page.locator(".title")).toBeVisible();
  }
});
