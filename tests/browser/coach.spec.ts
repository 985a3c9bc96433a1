import { replayText } from "../replay/files.ts";
import { database, dropFile } from "./history.ts";
import { CHAIN, expect, position, test } from "./player.ts";

const jewelsIn = async (player) => (await player.read("board")).replace(/[./]/g, "").length;

test("Watch plays by itself, in a worker, can be paused, and keeps no game", async ({ page, player }) => {
  await player.open();
  await player.choose(/^Learn/, /^Watch/);
  await page.locator(".plans").waitFor();
  await player.press("Equal", "Equal", "Equal");
  await player.waitUntil(async () => Number(await page.locator(".plans strong").first().textContent()) >= 4);
  expect(page.workers()).toHaveLength(1);

  await player.press("Space");
  const board = await player.read("board");
  await player.wait(2000);
  expect(await player.read("board")).toBe(board);
  expect(await database(page, "games")).toEqual([]);
});

test("the bot plays on an idle title, and a key only sends it away", async ({ page, player }) => {
  await player.open();
  await player.wait(20_000);
  await player.press("ArrowDown");
  await player.wait(20_000);
  await expect(page.locator(".demo")).toHaveCount(0);
  await player.wait(10_100);
  await player.waitUntil(async () => (await jewelsIn(player)) > 3);
  await player.press("Enter");
  await expect(player.well).toHaveCount(0);
  await expect(player.button(/^Daily/)).toBeFocused();
});

test("with reduced motion it does not", async ({ player }) => {
  await player.store({ reducedMotion: "on" });
  await player.open();
  await player.wait(70_000);
  await expect(player.playButton).toBeVisible();
  await expect(player.well).toHaveCount(0);
});

test("a hint shows the move and numbers what it clears, until the piece locks", async ({ page, player }) => {
  await player.store({ hintGoal: 2 });
  await player.start(position(CHAIN));
  await player.press("KeyH");
  await expect(page.locator(".hint .step-mark")).toHaveText([..."111222"]);
  await expect(page.locator(".reason")).toHaveText("Sets off a chain of 2");
  await expect(page.getByRole("log")).toHaveText(
    "Hint: blue over green over red in column 4. Sets off a chain of 2.",
  );
  await player.drop();
  await expect(page.locator(".hint")).toHaveCount(0);
});

test("a review shows a missed chain beside the better move, and lets it be tried again", async ({
  page,
  player,
}) => {
  await player.start(`${position(CHAIN)}&seed=7`);
  await player.drop("ArrowLeft");
  await player.lose();
  await player.button("Review").click();
  await expect(page.locator(".comparison")).toContainText(
    "This piece could set off a chain of 2. After your move, it was gone.",
  );
  await expect(page.getByRole("img", { name: "blue over green over red in column 4" })).toBeVisible();
  await expect(page.getByRole("figure", { name: "Better" })).toContainText("Sets off 2");
  await expect(page.getByRole("img", { name: "blue over green over red in column 3" })).toBeVisible();

  await player.button("Try it again").click();
  await player.until("falling");
  expect([await player.read("piece"), await player.read("board")]).toEqual(["BGR@4", ".Y..../.RR.GG"]);
  await player.press("Escape");
  await player.button("Back to the review").click();
  await page.getByRole("radio").last().click();
  await expect(page.getByRole("heading", { name: "The move that lost it" })).toBeVisible();
  await player.press("Escape");
  await expect(player.button("Play again")).toBeVisible();
});

test("a review shows its progress, and cancelling it ends its worker", async ({ page, player }) => {
  await page.addInitScript(() => {
    // Holds back the review itself, and lets its progress through.
    const { addEventListener } = Worker.prototype;
    Worker.prototype.addEventListener = function (name, listener) {
      addEventListener.call(this, name, (event) => typeof event.data === "number" && listener(event));
    };
  });
  await player.open();
  await dropFile(page, replayText("classic"));
  await player.button("Review").click();
  await expect.poll(() => page.getByRole("progressbar").evaluate(({ value }) => value)).toBeGreaterThan(0.9);
  await player.button("Cancel").click();
  await expect(page.getByRole("slider")).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
});
