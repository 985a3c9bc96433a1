import { startGame } from "../../src/library/index.ts";
import { storeBest } from "./history.ts";
import { boxOf } from "./layout.ts";
import { CHAIN, expect, position, test } from "./player.ts";

test("a new player is in Classic with one key, plays to the end, and plays again with one key", async ({
  page,
  player,
}) => {
  await player.open();
  await player.press("Enter");
  await expect(player.well).toHaveAttribute("data-phase", "ready");
  await player.until("falling");
  await expect(player.well).toHaveAttribute("data-piece", /^[ROYGBP]{3}@6$/);

  await player.lose();
  expect((await player.read("board")).split("/").length).toBeGreaterThan(14);
  await expect(page.getByRole("dialog")).toContainText(/Game over.*1 of 1/);
  // A first game has no record to beat.
  await expect(page.getByText("A new best!")).toHaveCount(0);

  await player.wait(1100);
  await player.press("Enter");
  await expect(player.well).toHaveAttribute("data-phase", "ready");
  await expect(player.well).toHaveAttribute("data-board", "");
  await expect(page.getByTestId("score")).toHaveText("0");
});

test("a chain bursts, falls, bursts again and is counted", async ({ page, player }) => {
  const score = page.getByTestId("score");
  await player.start(position("pieces: RBG YYP\nY.....\nRR.GG."));
  await player.press("ArrowLeft", "ArrowUp", "Enter");
  await expect(player.well).toHaveAttribute("data-phase", "clearing");
  await expect(player.well).toHaveAttribute("data-piece", "");
  await expect(player.well).toHaveAttribute("data-board", "..B.../Y.G.../RRRGG.");
  await expect(score).toHaveText("42");

  await player.wait(420);
  await expect(player.well).toHaveAttribute("data-board", "..B.../Y.GGG.");
  await expect(page.getByText("Chain ×2")).toBeVisible();
  await expect(score).toHaveText("102");

  await player.until("falling");
  await expect(player.well).toHaveAttribute("data-board", "Y.B...");
  await expect(player.well).toHaveAttribute("data-piece", "YYP@4");
});

test("each key does what the list says, and a click on the well cycles", async ({ page, player }) => {
  await player.start(position("pieces: RGB"));
  for (const [key, piece] of [
    ["ArrowLeft", "RGB@3"],
    ["ArrowRight", "RGB@4"],
    ["ArrowUp", "GBR@4"],
    ["Space", "BRG@4"],
    ["KeyZ", "GBR@4"],
  ]) {
    await player.press(key);
    await expect(player.well).toHaveAttribute("data-piece", piece);
  }
  await player.well.click();
  await page.keyboard.down("ArrowDown");
  await player.wait(500);
  await expect(player.well).toHaveAttribute("data-board", "...B../...R../...G..");
});

test("a seed gives the page and the library the same game", async ({ player }) => {
  const game = startGame({ mode: "arcade", seed: 7 });
  while (game.phase !== "over") game.tick(["hardDrop"]);
  await player.open("#mode=arcade&seed=7");
  await player.lose();
  await expect(player.well).toHaveAttribute("data-board", game.board.join("/"));
});

test("the best turns gold and follows the score once it is beaten, in either language", async ({
  page,
  player,
}) => {
  const best = page.locator(".best");
  await storeBest(page, player, "arcade.5", 20_001);
  await player.start("#mode=arcade&level=5");
  await expect(best).toHaveText("Best20,001");
  await expect(best).not.toHaveClass(/beaten/);

  await player.drop();
  await player.wait(1000);
  const score = Number(await page.getByTestId("score").textContent());
  await expect(best).toHaveClass(/beaten/);
  await expect(best.locator("p")).toHaveText(score.toLocaleString("en"));

  await player.press("Escape");
  await player.button("Español").click();
  await expect(best.locator("p")).toHaveText(score.toLocaleString("es"));
  await expect(page.locator(".score [aria-hidden]")).toHaveText(score.toLocaleString("es"));

  await player.button("Reiniciar").click();
  await expect(page.getByTestId("score")).toHaveText("20000");
  await expect(best).not.toHaveClass(/beaten/);
});

test("the level rises, with its banner and its progress", async ({ page, player }) => {
  const progress = page.getByRole("progressbar");
  await player.start("#mode=classic&seed=91");
  // Thirteen pieces that clear 36 jewels: how often each is cycled, and its column.
  const cycles = [0, 0, 2, 2, 2, 0, 0, 2, 0, 0, 2, 2, 0];
  const columns = [6, 5, 7, 5, 6, 4, 8, 5, 6, 8, 7, 5, 8];
  for (const [index, column] of columns.entries()) {
    const slides = Array(Math.abs(column - 6)).fill(column < 6 ? "ArrowLeft" : "ArrowRight");
    await player.rush(...Array(cycles[index]).fill("ArrowUp"), ...slides, "Enter");
    await player.until("falling");
  }
  await expect(page.locator(".banner")).toHaveText("Level 1");
  await expect(page.getByRole("log")).toContainText("Level 1.");
  await expect(progress).toHaveAttribute("value", "1");
  await expect(page.locator(".figures")).toHaveText(/^Score583.*Level1Jewels36$/);
});

test("the ghost shows where the piece will land, and jewels above the rim are drawn", async ({ player }) => {
  await player.drawCanvases();
  const inkedRows = async (column) =>
    (await player.ink(3)).flatMap((cells, row) => (cells[column] > 0 ? [row] : []));
  await player.start(position("size: 3x8\ngoal: clear\npieces: RGB\n.Y."));
  expect(await inkedRows(1)).toEqual([0, 1, 2, 3, 7, 8, 9]);
  await player.press("ArrowLeft");
  await player.wait(200);
  expect(await inkedRows(0)).toEqual([0, 1, 2, 7, 8, 9]);
});

test("a position with a goal is a puzzle", async ({ page, player }) => {
  await player.start(position(`title: <b>Two</b>\ngoal: chain 2\n${CHAIN}`));
  await expect(page.getByText("Make a chain of 2")).toBeVisible();
  await expect(page.locator(".figures")).toContainText("Pieces2");
  await player.drop();
  await expect(page.locator(".figures")).toContainText("Pieces1");
  await expect(page.getByRole("dialog")).toContainText(/Solved!.*<b>Two<\/b>.*Goal: Make a chain of 2/);
});

test("the results give the game's figures, and leave the well in view", async ({ page, player }) => {
  await player.start(position(`level: 2\n${CHAIN.replace("YYP", "OPB OPB OPB OPB OPB")}`));
  await player.wait(2500);
  await player.lose();
  const results = page.getByRole("dialog");
  await expect(results).toContainText("Score 369Level2Jewels6Longest chain2Time0:04");
  const [well, card] = [await boxOf(player.well), await boxOf(results.locator(".dialog"))];
  expect(card.x).toBeGreaterThan(well.x + well.width);
});

test("Next shows the piece that then enters, and nothing in a pause", async ({ page, player }) => {
  await player.drawCanvases();
  // The strongest of red, green and blue in the middle of each jewel, from the top.
  const shown = () =>
    page.locator(".next canvas").evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
        willReadFrequently: true,
      });
      copy.drawImage(canvas, 0, 0);
      const letters = [0.5, 1.5, 2.5].map((row) => {
        const [...light] = copy.getImageData(canvas.width / 2, row * canvas.width, 1, 1).data;
        return light.pop() === 0 ? "." : "RGB"[light.indexOf(Math.max(...light))];
      });
      return letters.join("");
    });
  await player.start(position("pieces: YYP GBR BBG"));
  expect(await shown()).toBe("GBR");
  await player.drop();
  await expect(player.well).toHaveAttribute("data-piece", "GBR@4");
  expect(await shown()).toBe("BBG");
  await player.press("Escape");
  expect(await shown()).toBe("...");
});

test("R restarts when it is held, not when it is brushed", async ({ page, player }) => {
  await player.start("#mode=classic&seed=7");
  const first = await player.read("piece");
  await player.drop();
  await player.press("KeyR");
  await player.wait(1000);
  await expect(player.well).not.toHaveAttribute("data-board", "");

  await page.keyboard.down("KeyR");
  await player.wait(700);
  await expect(player.well).toHaveAttribute("data-board", "");
  await player.until("falling");
  await expect(player.well).toHaveAttribute("data-piece", first);
});
