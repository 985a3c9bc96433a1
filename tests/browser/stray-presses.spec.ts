// A press that was meant for one screen does not land on the next.
import { boxOf } from "./layout.ts";
import { expect, PHONE, position, test } from "./player.ts";

/** The first piece loses it. */
const NO_ROOM = position("size: 3x3\npieces: RGB\n.Y.");

async function middleOf(locator) {
  const { x, y, width, height } = await boxOf(locator);
  return [x + width / 2, y + height / 2];
}

test("the results ignore keys until the hands have stopped, and a held Enter for good", async ({
  page,
  player,
}) => {
  await player.start(NO_ROOM);
  await player.hurry();
  await player.press("Enter");
  for (let hits = 0; hits < 10; hits++) {
    await player.press("Enter", "Space", "Escape");
    await player.wait(300);
  }
  await page.keyboard.down("Enter");
  await player.wait(700);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(player.well).toHaveAttribute("data-phase", "over");
  await player.press("Enter");
  await expect(player.well).toHaveAttribute("data-phase", "ready");
});

test("a double Enter on Try again spends no piece", async ({ player }) => {
  await player.start(position("goal: clear\npieces: RGB"));
  await player.lose();
  await player.hurry();
  await player.wait(1100);
  await expect(player.button("Try again")).toBeFocused();
  await player.press("Enter");
  await player.until("falling");
  await player.press("Enter");
  expect([await player.read("phase"), await player.read("board")]).toEqual(["falling", ""]);
  await player.wait(400);
  await player.press("Enter");
  expect(await player.read("board")).not.toBe("");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps that go on through a top-out start no new game", async ({ page, player }) => {
    await player.start(NO_ROOM);
    await player.hurry();
    await player.drop();
    const spot = await middleOf(player.button("Play again"));
    for (let taps = 0; taps < 8; taps++) {
      await page.touchscreen.tap(...spot);
      await player.wait(300);
      await expect(player.well).toHaveAttribute("data-phase", "over");
    }
    await player.wait(400);
    await page.touchscreen.tap(...spot);
    await expect(player.well).toHaveAttribute("data-phase", "ready");
  });

  test("a double tap on Quit stays at the title", async ({ page, player }) => {
    await player.start("#mode=arcade");
    await player.hurry();
    await player.button("Pause").tap();
    const spot = await middleOf(player.button("Quit"));
    await page.touchscreen.tap(...spot);
    await page.locator(".title").waitFor();
    const clicks = await page.evaluateHandle(() => {
      const heard = [];
      document.addEventListener("click", ({ target }) => heard.push(target.outerHTML));
      return heard;
    });
    await player.wait(150);
    await page.touchscreen.tap(...spot);
    await player.wait(400);
    await expect(page.locator(".title")).toBeVisible();
    await page.touchscreen.tap(...spot);
    await expect.poll(() => clicks.jsonValue()).toHaveLength(1);
  });
});
