import { downloaded, dropFile, expectGames } from "./history.ts";
import { plugIn } from "./pad.ts";
import { expect, position, test } from "./player.ts";

const [LEFT, RIGHT, CYCLE] = ["ArrowLeft", "ArrowRight", "ArrowUp"];

/** The keys before each drop, as each lesson's words lead to them. */
const LESSONS = {
  Moving: [[LEFT, LEFT], [RIGHT]],
  Cycling: [[CYCLE]],
  Diagonals: [[LEFT]],
  "Four and five": [[LEFT], [LEFT]],
  "A chain of two": [[CYCLE]],
  "A chain of three": [[CYCLE]],
  "The magic piece": [[LEFT, LEFT]],
  "Out of danger": [[CYCLE, LEFT, LEFT]],
};

const TWO_PIECES = position("goal: clear\npieces: RRR GGG\nR.RG.G");

test("the lessons lead one to the next, and their progress goes with a backup", async ({
  page,
  player,
  browser,
  address,
}) => {
  await player.open();
  await player.button("New here?").click();
  for (const [name, moves] of Object.entries(LESSONS)) {
    await player.until("falling");
    await expect(page.locator(".lesson")).toContainText("Drop");
    for (const keys of moves) await player.drop(...keys);
    await expect(page.getByRole("dialog")).toContainText(`Solved!${name}`);
    await player.wait(1100);
    await player.press("Enter");
  }
  await expect(page.locator(".side header")).toContainText("Patio 1");
  await player.press("Escape");
  await player.button("Quit").click();
  await expect(player.button(/^Patio 1$/)).toBeFocused();

  await player.press("Escape");
  await player.button("Records").click();
  await page.getByRole("radio", { name: "Files" }).click();
  const backup = await downloaded(page, player.button("Export everything"));
  const elsewhere = await browser.newPage({ locale: "en" });
  await elsewhere.goto(address);
  await dropFile(elsewhere, backup);
  await expect(elsewhere.getByRole("status")).toContainText("Backup imported");
  await elsewhere.goto(`${address}#screen=puzzles&pack=lessons`);
  await expect(elsewhere.getByText("8 of 8 solved")).toBeVisible();
  await elsewhere.close();
});

test("the lessons are offered on one visit only, and Enter still starts a game", async ({ page, player }) => {
  await player.open();
  await expect(player.button("New here?")).toBeVisible();
  await expect(player.playButton).toBeFocused();
  await page.reload();
  await player.choose(/^Learn/, /^Back$/);
  await expect(player.playButton).toBeVisible();
  await expect(player.button("New here?")).toHaveCount(0);
});

test("a lesson shows the buttons of the device in use", async ({ page, player }) => {
  await player.open();
  await player.button("New here?").click();
  await expect(page.locator(".lesson")).toContainText("Enter");
  await plugIn(page, player);
  await expect(page.locator(".lesson")).toContainText("D-pad up");
});

test("a hint comes in stages, and knows when there is no way on; undo and restart go back", async ({
  page,
  player,
}) => {
  await player.start(TWO_PIECES);
  await expect(page.locator(".queue .jewels")).toHaveCount(1);
  await player.press("KeyH");
  await expect(page.getByRole("log")).toContainText("Hint: column 2.");
  await expect(page.locator(".hint .mark")).toHaveCount(0);
  await player.press("KeyH");
  await expect(page.locator(".hint .step-mark")).toHaveCount(5);

  await player.drop();
  await player.press("KeyH");
  await expect(page.locator(".ending")).toHaveText("No solution from here: undo a move");
  await player.press("KeyU");
  await player.drop(LEFT, LEFT);
  expect(await player.read("board")).toBe("...G.G");
  await player.button("Restart").click();
  await player.until("falling");
  expect([await player.read("board"), await player.read("piece")]).toEqual(["R.RG.G", "RRR@4"]);
});

test("the solution is played out, and watching it solves nothing", async ({ page, player }) => {
  await player.start(TWO_PIECES);
  await player.lose();
  await player.button("Solution").click();
  await page.getByRole("slider").waitFor();
  await player.until("over");
  await expect(page.locator(".ending")).toHaveText("Solved!");
  await player.press("Escape");
  await expect(player.button("Try again")).toBeFocused();
  await expectGames(page, [{ ending: "outOfPieces" }]);
});
