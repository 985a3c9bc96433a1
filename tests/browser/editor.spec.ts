import { replayText } from "../replay/files.ts";
import { clipboardOf, database, dropFile } from "./history.ts";
import { boxOf, expectInView } from "./layout.ts";
import { CHAIN, expect, PHONE, position, test } from "./player.ts";

const wellOf = (page) => page.getByRole("application", { name: "The well" });
const verdict = (page) => page.locator(".verdict");

async function openEditor(page, player) {
  await player.open();
  await player.choose(/^Learn/, /^Editor/);
  await expect(wellOf(page)).toBeFocused();
}

async function textOf(page, player) {
  await player.button("Text").click();
  const text = await page.getByRole("textbox").inputValue();
  await player.press("Escape");
  return text;
}

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

async function spotOf(page, column, row) {
  const { x, y, width, height } = await boxOf(wellOf(page));
  return [x + (width * (column - 0.5)) / 6, y + height - (height * (row - 0.5)) / 13];
}

test("keys and the mouse paint, the solver follows, and a stroke is one undo", async ({ page, player }) => {
  await openEditor(page, player);
  await player.press("Enter", "ArrowRight", "Digit1", "ArrowUp", "Digit3");
  await page.getByRole("radio", { name: "Chain" }).click();
  await expect(verdict(page)).toHaveText("No solution");
  await player.button("A shorter chain").click();
  await expect(verdict(page)).toHaveText("One solution");

  await page.getByRole("radio", { name: "green" }).click();
  await page.mouse.move(...(await spotOf(page, 5, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await spotOf(page, 6, 1)), { steps: 4 });
  await page.mouse.up();
  await expect(verdict(page)).toHaveText("2 solutions");
  expect(await textOf(page, player)).toBe("size: 6x13\ngoal: chain 1\npieces: RGB\n\n.Y....\nRR..GG\n");
  await player.press("ControlOrMeta+z");
  await openEditor(page, player);
  expect(await textOf(page, player)).toContain("\nRR....\n");
});

test("a bad paste names its line and loses nothing; mended, it steps, plays and is shared", async ({
  page,
  player,
}) => {
  await openEditor(page, player);
  await player.press("Digit6");
  const before = await textOf(page, player);
  await paste(page, "goal: chain 2\npieces: BGR\nY.....\nRR.GX.");
  await expect(page.getByRole("alert")).toContainText('Line 4: unknown letter "X"');
  await expect(page.getByRole("textbox")).toHaveValue("goal: chain 2\npieces: BGR\nY.....\nRR.GX.");
  expect(await database(page, "puzzles")).toMatchObject([{ text: before }]);
  for (const key of ["ControlOrMeta+End", "ArrowLeft", "Backspace", "g"]) await page.keyboard.press(key);
  await player.button("Apply").click();
  await expect(verdict(page)).toHaveText("One solution");

  for (const caption of ["Step 1: 3 jewels", "Step 2: 3 jewels", "The well is still."]) {
    await player.button("Step through").click();
    await expect(verdict(page)).toHaveText(caption);
  }
  await player.button("Copy a link").click();
  await player.button("Copied").waitFor();
  await player.button(/^Play$/).click();
  await player.until("falling");
  await player.drop("ArrowLeft");
  await player.button("Back").click();
  await expect(wellOf(page)).toBeVisible();
  await expect(player.button(/^Play$/)).toBeFocused();

  const link = await clipboardOf(page);
  await paste(page, "pieces: GGG");
  await expect(verdict(page)).toContainText("Pick a colour");
  await paste(page, link);
  await expect(verdict(page)).toHaveText("One solution");
  await page.goto(link);
  await player.until("falling");
  expect([await player.read("board"), await player.read("piece")]).toEqual(["Y...../RR.GG.", "BGR@4"]);
});

test("a well of Practice or of a replay opens in it, and leads back", async ({ page, player }) => {
  await player.start(position(CHAIN));
  await player.press("Escape");
  await player.button("Open in the editor").click();
  expect(await textOf(page, player)).toBe("size: 6x13\npieces: BGR YYP\n\n.Y....\n.RR.GG\n");
  await player.button(/^Back$/).click();
  await expect(player.well).toHaveAttribute("data-phase", "paused");

  await dropFile(page, replayText("classic"));
  await page.getByRole("slider").waitFor();
  await player.press(...Array(5).fill("PageDown"));
  const board = await player.read("board");
  await player.button("Open in the editor").click();
  expect(await textOf(page, player)).toContain(`\n\n${board.replaceAll("/", "\n")}\n`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints the well and the pieces, and all of the editor is in view", async ({
    page,
    player,
  }) => {
    await openEditor(page, player);
    await page.getByRole("radio", { name: "purple" }).tap();
    await page.touchscreen.tap(...(await spotOf(page, 3, 1)));
    await page.getByRole("application", { name: "The pieces" }).tap();
    await player.button("Add a piece").tap();
    await expectInView(page.getByRole("button"), 0.99);
    expect(await textOf(page, player)).toBe("size: 6x13\npieces: RPB RPB\n\n..P...\n");
  });
});
