import LESSONS from "../../src/modes/course.json" with { type: "json" };
import { expectAccessible } from "./axe.ts";
import { expectInView } from "./layout.ts";
import { plugIn } from "./pad.ts";
import { CHAIN, expect, PHONE, position, test } from "./player.ts";

/** Cycles and moves the falling piece to match a move such as `RGB@3`, and drops it. */
async function play(player, move) {
  await player.until("falling");
  const [jewels, column] = move.split("@");
  const [dealt, entry] = (await player.read("piece")).split("@");
  const cycles = Array((dealt + dealt).indexOf(jewels)).fill("ArrowUp");
  const steps = Array(Math.abs(column - entry)).fill(column - entry < 0 ? "ArrowLeft" : "ArrowRight");
  await player.drop(...cycles, ...steps);
}

async function solve(player, { moves }) {
  for (const move of moves.split(" ")) await play(player, move);
  await player.wait(1500);
}

test("the lens marks the waiting chain, labels each landing place, and has a key", async ({
  page,
  player,
}) => {
  await player.start(`${position(CHAIN)}&lens=on`);
  await expect(player.well).toHaveAttribute("data-waiting", "1");
  await expect(page.locator(".landing")).toHaveText("sets off 2");
  await expect(page.locator(".lens .trigger")).toBeVisible();
  await player.press("KeyL");
  await expect(page.locator(".lens")).toHaveCount(0);
  expect(await player.read("waiting")).toBeNull();

  await player.start(`${position("pieces: BPO\n..G...\nGGRR..")}&lens=on`);
  await player.press("ArrowRight");
  await expect(player.well).toHaveAttribute("data-waiting", "2");
  await expect(page.locator(".lens .step-mark")).toHaveCount(6);
  await player.press("ArrowRight");
  await expect(page.locator(".landing")).toHaveText("keeps 2");
  await player.press("ArrowLeft");
  await expect(page.locator(".landing")).toHaveText("breaks it");
  await expectAccessible(page, ".landing");
});

test("neither a link nor its key puts the lens on in a ranked game, but its replay has it", async ({
  page,
  player,
}) => {
  await player.start("#mode=chain&lens=on");
  for (const key of ["KeyL", "KeyL"]) {
    expect(await player.read("waiting")).toBeNull();
    await player.press(key);
  }
  await expect(player.button("Chain lens")).toHaveCount(0);
  await player.lose();
  await player.choose("Watch replay", "Chain lens");
  await expect(page.getByTestId("well")).toHaveAttribute("data-waiting", /^\d+$/);
});

test("a lesson is played over an outline, then unaided, then with random pieces", async ({
  page,
  player,
}) => {
  const [outlined, unaided] = LESSONS.splitColumn.examples;
  await player.open("#screen=course");
  await expectAccessible(page, ".course");
  await player.press("Enter");
  await player.until("falling");
  await expect(page.locator(".outline .ghost-jewels")).toHaveCount(2);
  await solve(player, outlined);
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText([/^Next/, "Try again", "Back"]);

  await player.press("Enter");
  await player.until("falling");
  await expect(player.well).toHaveAttribute("data-board", unaided.board);
  await expect(page.locator(".outline, .lens")).toHaveCount(0);
  await solve(player, unaided);

  await player.press("Enter");
  await expect(page.getByText("Now the pieces are random.")).toBeVisible();
  await player.open("#screen=course");
  await expect(page.getByText("2 of 36 solved")).toBeVisible();
  await expect(player.button("The split column: random pieces")).toBeFocused();
});

test("a pad reaches a drill; a failed one gives advice, and counts in the rate", async ({ page, player }) => {
  await player.open("#screen=course");
  const pad = await plugIn(page, player);
  await pad.press("Up", "Up", "Right", "Right", "Right", "Right");
  await expect(player.button("Build a chain of 8")).toBeFocused();
  await pad.press("A");
  await player.lose();
  await expect(page.getByRole("dialog")).toContainText(/add a step at a time\.0 of 1: 0%/);
  await player.wait(700);
  await pad.press("B");
  await expect(player.button("Build a chain of 8")).toContainText("0 of 1: 0%");
});

test("a newcomer is shown once that diagonals count", async ({ page, player }) => {
  for (const tips of [1, 0]) {
    await player.start(`#mode=classic&seed=${tips}`);
    await player.drop("ArrowLeft");
    await player.drop("ArrowRight");
    await expect(page.getByText("Diagonals count too")).toHaveCount(tips);
  }
});

test("B reads out the piece, the stacks and the waiting chain", async ({ page, player }) => {
  await player.start(`${position("pieces: BPO YYP\n..G...\nGGRR..")}&lens=on`);
  await player.press("KeyB");
  const log = page.getByRole("log");
  await expect(log).toContainText("Piece, from the top: blue, purple, orange. Column 4, over a stack of 1.");
  await expect(log).toContainText("1: green. 2: green. 3: red, green. 4: red. 5: empty. 6: empty.");
  await expect(log).toContainText("A chain of 2 waits for red in column 5.");
});

test("a review plays both moves, names the costliest habit, and opens its lesson", async ({
  page,
  player,
}) => {
  await player.start(`${position(CHAIN)}&seed=7`);
  await player.drop("ArrowLeft");
  await player.lose();
  await player.choose("Review");
  await expect(page.locator(".comparison .playing")).toHaveCount(2);
  await player.waitUntil(async () => (await page.locator(".comparison .playing").count()) === 0);
  await expect(page.getByText(/^What cost you most: /)).toBeVisible();
  await player.choose("Its lesson");
  await player.until("falling");
  await expect(page.locator(".goal")).toBeVisible();
});

test("a missed chain joins a pack of ten, and comes back as a puzzle until it is solved", async ({
  page,
  player,
}) => {
  // A full pack, as the last release stored it.
  const old = Array.from(
    { length: 10 },
    (_, level) => `level: ${level}\ngoal: chain 1\npieces: RGB\n\nBB....\n`,
  );
  await page.addInitScript((puzzles) => {
    localStorage["columnas.missed"] ??= JSON.stringify({ version: 1, searched: [], puzzles });
  }, old);
  await player.start(`${position(CHAIN)}&seed=7`);
  await player.drop("ArrowLeft");
  await player.lose();
  await player.open("#screen=missed");
  const puzzles = page.locator(".own-puzzle button").filter({ hasText: "2" });
  await expect(puzzles).toHaveCount(2);
  await expect(page.locator(".pager")).toContainText("of 12");
  await expectAccessible(page, ".shelf");
  for (const [move, left] of [
    ["BGR@1", 2],
    ["BGR@4", 1],
  ]) {
    await puzzles.last().click();
    await solve(player, { moves: move });
    await player.choose("Back");
    await expect(puzzles).toHaveCount(left);
  }
});

test.describe("on a small phone, in Spanish", () => {
  test.use(PHONE);

  test("a drill has its goal, its pieces and its lens in view", async ({ page, player }) => {
    await player.store({ language: "es" });
    await player.open("#screen=course");
    await page.locator(".drill").last().tap();
    await player.until("falling");
    await expectInView(page.locator(".figures :is(.goal, .clock), .lens-button"));
    await page.locator(".lens-button").tap();
    await expect(page.locator(".lens-button")).toHaveAttribute("aria-pressed", "false");
  });

  test("a review shows both moves without scrolling", async ({ page, player }) => {
    await player.start(`${position(CHAIN)}&seed=7&lang=es`);
    await player.lose();
    await player.choose("Análisis");
    await expectInView(page.locator(".comparison [role=img]"));
  });
});
