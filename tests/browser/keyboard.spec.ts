import { CHAIN, expect, position, test, WIDE } from "./player.ts";

/** A real key event, with the letter that another layout has in that place. */
async function type(page, code, key) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await browser.send("Input.dispatchKeyEvent", { type, code, key });
}

/** Presses the keys, and gives those that the page left to the browser. */
async function leftToBrowser(page, keys) {
  const events = await page.evaluateHandle(() => {
    const seen = [];
    addEventListener("keydown", (event) => /^(Control|Alt|Meta)/.test(event.code) || seen.push(event));
    return seen;
  });
  for (const key of keys) await page.keyboard.press(key);
  const prevented = await events.evaluate((seen) => seen.map((event) => event.defaultPrevented));
  return keys.filter((_, index) => !prevented[index]);
}

test("leaving the window pauses, and a key released out there is not held", async ({ page, player }) => {
  await player.start(WIDE);
  await page.keyboard.down("ArrowLeft");
  await player.wait(32);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(player.well).toHaveAttribute("data-phase", "paused");
  await player.press("Escape");
  await player.wait(500);
  await expect(player.well).toHaveAttribute("data-phase", "falling");
  await expect(player.well).toHaveAttribute("data-piece", "RGB@10");
});

for (const [layout, letter] of [
  ["AZERTY", "w"],
  ["Dvorak", ";"],
  ["Caps Lock", "Z"],
]) {
  test(`with ${layout}, keys act by position and show the player's letters`, async ({ page, player }) => {
    await player.start(WIDE);
    await type(page, "KeyW", "z");
    await type(page, "KeyZ", letter);
    await player.wait(32);
    await expect(player.well).toHaveAttribute("data-piece", "BRG@11");
    await expect(page.locator("dt:text('Cycle back') + dd")).toHaveText(letter.toUpperCase());
  });
}

test("a layout that the browser knows is shown before any key is pressed", async ({ page, player }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyR", "p"]]);
  });
  await player.open(WIDE);
  await expect(page.locator("dt:text('Restart') + dd")).toHaveText("P");
});

for (const [phase, keysToReach] of [
  ["ready", null],
  ["clearing", ["Enter"]],
  ["paused", ["Escape"]],
]) {
  test(`while ${phase}, arrows and Space do not scroll, and shortcuts still work`, async ({
    page,
    player,
  }) => {
    await player.open(position(CHAIN));
    if (keysToReach) {
      await player.until("falling");
      await player.press(...keysToReach);
    }
    const shortcuts = ["Control+KeyZ", "Alt+ArrowUp", "Meta+ArrowDown"];
    const keys = ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight", "Space"];
    expect(await leftToBrowser(page, [...keys, ...shortcuts])).toEqual(shortcuts);
    await expect(player.well).toHaveAttribute("data-phase", phase);
  });
}

test("hold ←, tap →, keep holding: one step right, then left again", async ({ page, player }) => {
  await player.start(WIDE);
  await page.keyboard.down("ArrowLeft");
  await player.wait(32);
  await player.press("ArrowRight");
  await expect(player.well).toHaveAttribute("data-piece", "RGB@11");
  await player.wait(700);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@1");
});

test("← held through the countdown moves the piece at once", async ({ page, player }) => {
  await player.open(WIDE);
  await page.keyboard.down("ArrowLeft");
  await player.until("falling");
  await player.wait(100);
  await expect(player.well).toHaveAttribute("data-piece", /^RGB@[5-8]$/);
});

test("← held across a restart or a pause goes on working", async ({ page, player }) => {
  await player.start(WIDE);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("KeyR");
  await player.wait(700);
  await expect(player.well).toHaveAttribute("data-phase", "ready");
  await player.press("Escape", "Escape");
  await player.wait(2000);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@1");
});

for (const key of ["ArrowDown", "Enter"]) {
  test(`${key} held as a piece locks does not drop the next`, async ({ page, player }) => {
    await player.start(WIDE);
    // Each `down` after the first is the system's own repeat.
    for (let repeats = 0; repeats < 15; repeats++) {
      await page.keyboard.down(key);
      await player.wait(100);
    }
    await expect(player.well).toHaveAttribute("data-piece", "YYP@11");
    await expect(page.getByTestId("score")).toHaveText("12");
  });
}
