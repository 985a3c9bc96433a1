import { plugIn } from "./pad.ts";
import { expect, test, WIDE } from "./player.ts";

test("a pad that is plugged in during a game plays it", async ({ page, player }) => {
  await player.start(WIDE);
  const pad = await plugIn(page, player);
  for (const [button, piece] of [
    ["Left", "RGB@10"],
    ["Right", "RGB@11"],
    ["A", "GBR@11"],
    ["B", "RGB@11"],
    ["Y", ""],
  ]) {
    await pad.press(button);
    await expect(player.well).toHaveAttribute("data-piece", piece);
  }
  await player.until("falling");
  await pad.down("Left");
  await player.wait(600);
  await expect(player.well).toHaveAttribute("data-piece", "YYP@1");
  await pad.down("Down");
  await player.wait(500);
  await expect(page.getByTestId("score")).toHaveText("24");
  await pad.down("Back");
  await player.wait(700);
  await expect(player.well).toHaveAttribute("data-phase", "ready");
});

test("a worn stick does not drift, a pushed one moves, and up drops nothing", async ({ page, player }) => {
  await player.start(WIDE);
  const pad = await plugIn(page, player);
  for (const [x, y, piece] of [
    [-0.3, 0.3, "RGB@11"],
    [0, -1, "RGB@11"],
    [1, 0.3, "RGB@20"],
  ]) {
    await pad.lean(x, y);
    await player.wait(700);
    await expect(player.well).toHaveAttribute("data-piece", piece);
  }
  await expect(page.getByTestId("score")).toHaveText("0");
});

test("neither the press that wakes a pad nor a pedal at rest plays", async ({ page, player }) => {
  await player.start(WIDE);
  const pad = await plugIn(page, player, { wakingButton: "A", mapping: "", axes: [-1, 0] });
  await player.wait(500);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@11");
  await pad.up("A");
  await pad.press("A");
  await expect(player.well).toHaveAttribute("data-piece", "GBR@11");
});

test("a pad with no standard mapping has its D-pad and Start, and any axis can be bound", async ({
  page,
  player,
}) => {
  const axes = ({ hat = 3.29, trigger = -1 }) => [0, 0, 0, trigger, 0, 0, 0, 0, 0, hat];
  await player.start(WIDE);
  const pad = await plugIn(page, player, { id: "USB Gamepad", mapping: "", axes: axes({}) });
  async function push(change) {
    await pad.lean(...axes(change));
    await pad.lean(...axes({}));
  }
  await push({ hat: 0.71 });
  await expect(player.well).toHaveAttribute("data-piece", "RGB@10");
  await pad.press("Start");
  await player.button("Settings").click();
  await page.getByRole("radio", { name: "Gamepad" }).check();
  await player.button("Move right: add").click();
  await player.wait(100);
  await push({ trigger: 1 });
  await expect(player.button(/^Move right: Axis 3/)).toBeVisible();
  await pad.press("B");
  await player.button("Resume").click();
  await push({ trigger: 1 });
  await player.wait(500);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@11");
});

test("unplugging pauses, says why and leaves nothing held", async ({ page, player }) => {
  await player.start(WIDE);
  const pad = await plugIn(page, player);
  await pad.down("Left");
  await pad.unplug();
  await expect(player.well).toHaveAttribute("data-phase", "paused");
  await expect(page.getByRole("alert")).toContainText("The gamepad was disconnected");
  await player.press("Escape");
  await player.wait(500);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@10");
  await player.press("Escape");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the pad works every menu", async ({ page, player }) => {
  await player.open();
  const pad = await plugIn(page, player);
  await pad.press("Down", "Down", "Right", "A", "A");
  await expect(page.getByRole("heading", { name: "Controls" })).toBeVisible();
  await pad.press("B");
  await expect(player.button("How to play")).toBeFocused();
  await pad.press("B");
  await expect(player.button(/^Learn/)).toBeFocused();
  await pad.press("Down", "Down", "Down", "A");
  await expect(page.getByRole("radio", { name: "General" })).toBeFocused();
  await pad.press("Down");
  await pad.down("Left");
  await player.wait(2000);
  await pad.up("Left");
  await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("0");
  await pad.press("B");
  await expect(player.button("Settings")).toBeFocused();

  await pad.lean(0, -1);
  await pad.lean(0, 0);
  await pad.press("A", "Down", "A", "Up", "Right", "Down", "Start");
  await expect(page.getByTestId("score")).toHaveText("20000");
  for (const phase of ["paused", "ready"]) {
    await pad.press("Start");
    await expect(player.well).toHaveAttribute("data-phase", phase);
  }
  await player.until("falling");
  while ((await player.read("phase")) !== "over") await pad.press("Up");
  await pad.press("A");
  await expect(player.well).toHaveAttribute("data-phase", "over");
  await player.wait(1000);
  await pad.press("A", "Start", "Down", "Down", "A");
  await expect(player.button("More modes")).toBeFocused();
});

test("a button is rebound with the pad alone", async ({ page, player }) => {
  await player.start(WIDE);
  const pad = await plugIn(page, player);
  await pad.press("Start", "Down", "Down", "Down", "A");
  await expect(page.getByRole("radio", { name: "General" })).toBeFocused();
  await pad.press("Right", "Right", "Right", "Down", "A", "Start", "A", "LB");
  await expect(player.button("Move left: LB")).toBeFocused();
  await pad.press("B");
  await expect(player.button("Settings")).toBeFocused();
  await pad.press("Start", "Left", "LB");
  await expect(player.well).toHaveAttribute("data-piece", "RGB@10");
});

test("the hints follow the device in use, and the maker of the pad", async ({ page, player }) => {
  const cycle = page.locator("dt:text-is('Cycle') + dd");
  await player.open(WIDE);
  for (const [id, sign] of [
    ["Xbox", "A"],
    ["DualSense (Vendor: 054c)", "Cross"],
    ["057e-2009-Pro Controller", "B"],
    ["54c-9cc-Wireless Controller", "Cross"],
    ["Pro Controller Extended Gamepad", "B"],
  ]) {
    await (await plugIn(page, player, { id })).press("X");
    await expect(cycle).toHaveText(sign);
    await player.press("KeyQ");
    await expect(cycle).toHaveText("Up arrowSpace");
  }
});
