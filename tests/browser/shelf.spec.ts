// The player's own puzzles.
import { expectAccessible } from "./axe.ts";
import { database, downloaded, dropFile } from "./history.ts";
import { CHAIN, expect, position, test } from "./player.ts";

const wellOf = (page) => page.getByRole("application", { name: "The well" });
const floorsOf = async (page) =>
  (await database(page, "puzzles")).map(({ text }) => text.trim().split("\n").at(-1)).sort();

test("opening a well adds to the shelf, two tabs keep both their puzzles, and a backup restores one", async ({
  page,
  player,
  secondTab,
}) => {
  const other = await secondTab();
  await other.player.open("#screen=editor");
  await expect(wellOf(other.page)).toBeFocused();
  await other.player.press("Digit6");
  await player.start(position(`title: Two steps\n${CHAIN}`));
  await player.press("Escape");
  await player.button("Open in the editor").click();
  await other.player.press("ArrowRight", "Digit1");
  await expect.poll(() => floorsOf(page)).toEqual([".RR.GG", "PR...."]);

  await other.player.open("#screen=records&tab=files");
  const backup = await downloaded(other.page, other.player.button("Export everything"));
  await player.button("My puzzles").click();
  await expectAccessible(page, ".shelf");
  await player.button("Delete: Two steps").click();
  await player.button("Undo").click();
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await player.button("Delete: Two steps").click();
  await expect.poll(() => floorsOf(page)).toEqual(["PR...."]);
  await dropFile(page, backup);
  await expect(page.getByRole("status")).toContainText("Puzzles added: 1.");
  expect(await floorsOf(page)).toEqual([".RR.GG", "PR...."]);
});

test("after a reload, Undo takes back one edit, and what was typed in Text is still there", async ({
  page,
  player,
}) => {
  await player.open("#screen=editor");
  await expect(wellOf(page)).toBeFocused();
  await player.press("Digit1", "ArrowRight", "Digit3");
  await player.button("Text").click();
  await page.getByRole("textbox").fill("title: half typed");
  await player.press("Escape");
  await page.reload();
  await expect(wellOf(page)).toBeVisible();

  const reachesBrowser = await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent("keydown", { key: "z", metaKey: true, cancelable: true })),
  );
  expect(reachesBrowser).toBe(false);
  await expect.poll(() => floorsOf(page)).toEqual(["R....."]);
  await player.choose("Text", "Show what you typed earlier");
  await expect(page.getByRole("textbox")).toHaveValue("title: half typed");
});

test("Text never overwrites other work, a double click deletes one puzzle, and Undo brings each back", async ({
  page,
  player,
}) => {
  const box = page.getByRole("textbox");
  async function paint(...keys) {
    await wellOf(page).focus();
    await player.press(...keys);
  }
  await player.open("#screen=editor");
  await paint("Digit1");
  await player.button("Text").click();
  await box.press("ControlOrMeta+Home");
  await page.keyboard.insertText("title: Early\n");
  await player.press("Escape");
  await paint("ArrowRight", "Digit3");
  await player.button("Text").click();
  await expect(box).toHaveValue(/\nRY\.{4}\n$/);
  await player.choose("Show what you typed earlier", "Apply");
  await expect.poll(() => floorsOf(page)).toEqual(["R.....", "RY...."]);

  await player.button("Text").click();
  await box.press("ControlOrMeta+Home");
  await page.keyboard.insertText("level: 3\n");
  await player.choose("Apply");
  for (const another of [`https://example.com/${position(CHAIN)}`, "GG...."]) {
    await player.button("Text").click();
    await box.fill(another);
    await player.choose("Apply");
  }
  await player.choose(/^New$/);
  await paint("Digit6");
  const all = [".P....", ".RR.GG", "GG....", "R.....", "RY...."];
  await expect.poll(() => floorsOf(page)).toEqual(all);

  await player.choose("My puzzles");
  const bin = player.button(/^Delete/).first();
  await player.hurry();
  await player.wait(700);
  await bin.click();
  await player.wait(450);
  await bin.click();
  await expect(page.getByRole("listitem")).toHaveCount(4);
  await player.wait(700);
  await bin.click();
  await expect.poll(() => floorsOf(page)).toHaveLength(3);
  await page.reload();
  await player.choose("Undo", "Undo");
  await expect.poll(() => floorsOf(page)).toEqual(all);
});
