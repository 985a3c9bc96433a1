import { CHAIN, expect, position, test } from "./player.ts";

/** Counts the window's listeners, and the frames that the page asks for. */
async function startCounting(page) {
  return page.evaluateHandle(() => {
    const counts = { listeners: 0, frames: 0 };
    for (const [name, counter, by] of [
      ["addEventListener", "listeners", 1],
      ["removeEventListener", "listeners", -1],
      ["requestAnimationFrame", "frames", 1],
    ]) {
      const real = window[name].bind(window);
      window[name] = (...args) => {
        counts[counter] += by;
        return real(...args);
      };
    }
    return counts;
  });
}

test("a pause in a clear hides the jewels and stills the keys; on resuming the clear finishes", async ({
  page,
  player,
}) => {
  await player.drawCanvases();
  await player.start(position(CHAIN));
  await player.press("Enter");
  const board = await player.read("board");
  await player.press("Escape");
  await player.press("ArrowLeft", "Space", "KeyZ", "ArrowDown", "ArrowUp");
  const counts = await startCounting(page);
  await player.wait(5000);
  await expect(player.well).toHaveAttribute("data-phase", "paused");
  await expect(player.well).toHaveAttribute("data-board", board);
  expect(Math.max(...(await player.ink(6)).flat())).toBe(0);
  expect((await counts.jsonValue()).frames).toBe(0);

  await player.press("Escape");
  await player.until("falling");
  await expect(player.well).toHaveAttribute("data-board", ".Y.B..");
  await expect(player.well).toHaveAttribute("data-piece", "YYP@4");
});

test("keys and clicks in a pause do not reach the piece, nor does the Enter that ends it", async ({
  page,
  player,
}) => {
  await player.start(position(CHAIN));
  await player.button("Pause").click();
  await page.mouse.click(640, 650);
  await player.press("ArrowLeft", "KeyZ", "Enter");
  await player.wait(100);
  await expect(player.well).toHaveAttribute("data-phase", "falling");
  await expect(player.well).toHaveAttribute("data-piece", "BGR@4");
});

test("a hidden tab pauses", async ({ page, player }) => {
  await player.start(position(CHAIN));
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect(player.well).toHaveAttribute("data-phase", "paused");
});

test("a sleep pauses, with no burst of ticks on return", async ({ player }) => {
  await player.start(position(`level: 5\n${CHAIN}`));
  await player.sleep(600_000);
  await expect(player.well).toHaveAttribute("data-phase", "paused");
  await player.press("Escape");
  await expect(player.well).toHaveAttribute("data-piece", "BGR@4");
});

test("after ten restarts there is one loop, one set of listeners and the same speed", async ({
  page,
  player,
}) => {
  await player.open(position("level: 20\npieces: RGB"));
  const counts = await startCounting(page);
  for (let restarts = 0; restarts < 10; restarts++) await player.press("Escape", "ArrowDown", "Enter");
  const before = await counts.jsonValue();
  // The lock is due 2.2 s from the start: 90 ticks of countdown, 12 of falling and 30 of rest.
  await player.wait(2080);
  expect(await counts.jsonValue()).toEqual({ listeners: 0, frames: before.frames + 2080 / 16 });
  await expect(player.well).toHaveAttribute("data-phase", "falling");
  await player.wait(160);
  await expect(player.well).toHaveAttribute("data-phase", "clearing");
});
