import { readFileSync } from "node:fs";
import { BACKUP, replayText } from "../replay/files.ts";
import { dropFile } from "./history.ts";
import { boxesOf, boxOf, expectInView, settle } from "./layout.ts";
import { expect, PHONE, position, test } from "./player.ts";

// The browser decides from the painted page which touches scroll or zoom.
test.use({ ...PHONE, deviceScaleFactor: 2, withPainting: true });

const PARTS = ".well, .panel:visible, button:visible";
const GAME = position("size: 10x14\npieces: RGB YYP");

/** A real finger, whose moves are in cells. */
async function fingerOn(page, player, x = 160, y = 200) {
  const browser = await page.context().newCDPSession(page);
  const cell = (await boxOf(player.well)).width / 10;
  const send = (type, touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  const seen = await page.evaluateHandle(() => {
    const spot = { x: 0, y: 0 };
    addEventListener("pointermove", ({ x, y }) => Object.assign(spot, { x, y }));
    return spot;
  });
  await send("touchStart", [{ x, y }]);
  return {
    async drag(across, down, ms) {
      for (let part = 0; part < 4; part++) {
        x += (across * cell) / 4;
        y += (down * cell) / 4;
        await player.wait(ms / 4);
        await send("touchMove", [{ x, y }]);
        // The browser hands moves to the page on its own frames, which the test's clock does not drive.
        await expect
          .poll(() => seen.jsonValue(), { intervals: [10] })
          .toEqual({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
      }
      await player.wait(32);
    },
    async lift() {
      await send("touchEnd", []);
      await player.wait(32);
    },
  };
}

test("a drag moves cell by cell, a tap cycles, a drag down falls, and a flick drops", async ({
  page,
  player,
}) => {
  await player.start(GAME);
  const finger = await fingerOn(page, player);
  await finger.drag(-3, 0, 400);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@3");
  await finger.drag(1, 0, 200);
  await finger.drag(0, 3, 800);
  await finger.lift();
  await player.wait(100);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@4");
  await expect(page.getByTestId("score")).toHaveText("3");

  await player.well.tap();
  await player.wait(32);
  await expect(player.well).toHaveAttribute("data-piece", "GBR@4");

  const flick = await fingerOn(page, player);
  await flick.drag(0.4, 4, 64);
  await flick.lift();
  await expect(player.well).toHaveAttribute("data-board", "...G....../...B....../...R......");
});

test("the tap after a fast flick is not lost", async ({ page, player }) => {
  await player.start(GAME);
  const { x, y } = await boxOf(player.button("Pause"));
  const browser = await page.context().newCDPSession(page);
  // The browser reckons the finger's speed from these times, in seconds.
  const start = Date.now() / 1000;
  const send = (type, touchPoints, step) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 100 });
  await send("touchStart", [{ x: 160, y: 200 }], 0);
  for (let step = 1; step <= 4; step++) await send("touchMove", [{ x: 160, y: 200 + 40 * step }], step);
  await send("touchEnd", [], 4);
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(player.well).toHaveAttribute("data-phase", "paused");
});

test("a puzzle of many pieces keeps its goal and its count in view", async ({ page, player }) => {
  await player.store({ language: "es" });
  for (const count of [7, 8, 12]) {
    await player.start(position(`goal: chain 3\npieces: ${"RGB ".repeat(count)}\nYY....`));
    await expectInView(page.locator(".figures"));
  }
});

test("the end of a long swipe does not drop the next piece", async ({ page, player }) => {
  await player.start(GAME);
  const finger = await fingerOn(page, player, 160, 90);
  await finger.drag(0, 12, 600);
  await player.wait(600);
  await finger.drag(0, 4, 64);
  await finger.lift();
  await expect(player.well).toHaveAttribute("data-piece", "YYP@6");
  await expect(page.getByTestId("score")).toHaveText("11");
});

test("two fast taps, a long press and a swipe down: no zoom, selection, menu or scroll", async ({
  page,
  player,
}) => {
  await player.start(GAME);
  const browser = await page.context().newCDPSession(page);
  const cancelled = await page.evaluateHandle(() => {
    const seen = [];
    addEventListener("pointercancel", () => seen.push("the browser took a gesture"));
    addEventListener("contextmenu", (event) => event.defaultPrevented || seen.push("a menu opened"));
    return seen;
  });
  const score = await boxOf(page.locator(".score"));
  for (const [x, y] of [
    [160, 300],
    [score.x + score.width / 2, score.y + 8],
    [3, 300],
  ]) {
    const finger = await fingerOn(page, player, x, y);
    await finger.drag(0, 3, 800);
    await finger.lift();
    await browser.send("Input.synthesizeTapGesture", { x, y, tapCount: 2, gestureSourceType: "touch" });
    await browser.send("Input.synthesizeTapGesture", { x, y, duration: 1100, gestureSourceType: "touch" });
  }
  expect(await cancelled.jsonValue()).toEqual([]);
  const state = await page.evaluate(() => [visualViewport.scale, String(getSelection()), scrollY]);
  expect(state).toEqual([1, "", 0]);
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("the on-screen buttons are an option, and repeat as keys do", async ({ page, player }) => {
  await player.start(GAME);
  await expect(player.button("Move left")).toHaveCount(0);
  await player.button("Pause").tap();
  await player.button("Settings").tap();
  await page.getByRole("radio", { name: "Handling" }).tap();
  await page.getByRole("checkbox", { name: "On-screen buttons" }).tap();
  await player.button("Back").tap();
  await player.button("Resume").tap();

  await page.getByRole("button", { name: "Cycle", exact: true }).tap();
  const { x, y } = await boxOf(player.button("Move left"));
  const finger = await fingerOn(page, player, x + 20, y + 20);
  await player.wait(500);
  await finger.lift();
  await player.button("Move right").tap();
  await player.wait(500);
  await expect(player.well).toHaveAttribute("data-piece", "GBR@2");
  await player.button("Drop").tap();
  await player.wait(32);
  await expect(player.well).toHaveAttribute("data-phase", "clearing");
});

test("a thumb that slides from one button to the other turns the piece round", async ({ page, player }) => {
  await player.store({ touchButtons: true });
  await player.start(GAME);
  const [left, right] = [await boxOf(player.button("Move left")), await boxOf(player.button("Move right"))];
  const finger = await fingerOn(page, player, left.x + 20, left.y + 20);
  await player.wait(32);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@5");
  await finger.drag((10 * (right.x - left.x)) / (await boxOf(player.well)).width, 0, 64);
  await player.wait(500);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@10");
  await finger.lift();
});

test("a swipe that starts on a slider scrolls the settings, and changes nothing", async ({
  page,
  player,
}) => {
  await player.open("#screen=settings&tab=handling");
  const slider = page.getByRole("slider", { name: "Repeat delay" });
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width } = await boxOf(slider);
  const browser = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x: x + width - 8, y: y + 20 }]);
  for (let up = 0; up < 120; up += 20) await send("touchMove", [{ x: x + width - 8, y: y - up }]);
  await send("touchEnd", []);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(40);
  await expect(slider).toHaveValue("10");
});

test("the gestures are shown in the well for the first pieces", async ({ page, player }) => {
  await player.start(GAME);
  await expect(page.getByText("Flick down")).toBeVisible();
  for (let drops = 0; drops < 2; drops++) await player.drop();
  await expect(page.locator(".control-list")).toHaveCount(0);
});

test.describe("measured, with no need to paint", () => {
  test.use({ withPainting: false });

  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [480, 320],
  ]) {
    test(`at ${width}×${height} every target is 44 px, and no button covers the well`, async ({
      page,
      player,
    }) => {
      const small = async () => {
        await settle(page);
        return page
          .locator("button:visible, input:visible")
          .evaluateAll((targets) =>
            targets
              .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
              .map(({ outerHTML }) => outerHTML),
          );
      };
      await page.setViewportSize({ width, height });
      await player.store({ touchButtons: true });
      await player.open();
      expect(await small()).toEqual([]);
      await player.button("Settings").tap();
      for (const name of ["General", "Handling", "Keyboard", "Gamepad"]) {
        await page.getByRole("radio", { name }).tap();
        expect(await small()).toEqual([]);
      }
      for (const [file, screen] of [
        [readFileSync(BACKUP, "utf8"), ".records .games"],
        [replayText("classic"), ".timeline"],
      ]) {
        await dropFile(page, file);
        await page.locator(screen).waitFor();
        expect(await small()).toEqual([]);
      }
      await expectInView(page.getByRole("button"));
      for (const mode of ["classic", "arcade", "practice"]) {
        await player.start(`#mode=${mode}`);
        const parts = await boxesOf(page.locator(PARTS));
        const overlaps = (one, other) =>
          one.left < other.right &&
          other.left < one.right &&
          one.top < other.bottom &&
          other.top < one.bottom;
        expect(parts.filter((one) => parts.some((other) => one !== other && overlaps(one, other)))).toEqual(
          [],
        );
        await player.button("Pause").tap();
        await player.button("Resume").waitFor();
        expect(await small()).toEqual([]);
      }
    });
  }

  for (const mode of ["classic", "arcade"]) {
    test(`the well of ${mode} takes nearly all of the screen's height`, async ({ player }) => {
      await player.start(`#mode=${mode}`);
      expect((await boxOf(player.well)).height / 568).toBeGreaterThan(0.85);
    });
  }

  for (const [width, height, insets] of [
    [390, 844, { top: 59, right: 0, bottom: 34, left: 0 }],
    [844, 390, { top: 0, right: 59, bottom: 21, left: 59 }],
  ]) {
    test(`at ${width}×${height} nothing is under the notch or the home bar`, async ({ page, player }) => {
      await page.setViewportSize({ width, height });
      await player.store({ touchButtons: true });
      await player.open("#mode=arcade");
      const browser = await page.context().newCDPSession(page);
      await browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
      const outside = ({ top, right, bottom, left }) =>
        top < insets.top ||
        left < insets.left ||
        right > width - insets.right ||
        bottom > height - insets.bottom;
      await expect.poll(async () => (await boxesOf(page.locator(PARTS))).filter(outside)).toEqual([]);
    });
  }
});
