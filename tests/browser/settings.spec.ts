import { readFileSync } from "node:fs";
import { BACKUP } from "../replay/files.ts";
import { dropFile } from "./history.ts";
import { expect, test, WIDE } from "./player.ts";

async function openSettings(page, player, tab) {
  await player.button("Settings").click();
  await page.getByRole("radio", { name: tab }).check();
}

async function rebind(player, slot, key) {
  await player.button(slot).click();
  await player.press(key);
}

async function backToGame(player) {
  await player.button("Back").last().click();
  await player.button("Resume").click();
}

test("a rebound key plays, is shown in the hints, and is kept", async ({ page, player }) => {
  await player.open();
  await openSettings(page, player, "Keyboard");
  await rebind(player, "Move left: Left arrow", "KeyA");
  await rebind(player, "Pause: Esc", "KeyP");
  await page.reload();
  await player.start(WIDE);
  await player.press("ArrowLeft", "KeyA");
  await expect(player.well).toHaveAttribute("data-piece", "RGB@10");
  await expect(page.locator("dt:text('Move') + dd")).toHaveText("ARight arrow");
  for (const [key, phase] of [
    ["KeyP", "paused"],
    ["KeyP", "falling"],
    ["Escape", "paused"],
  ]) {
    await player.press(key);
    await expect(player.well).toHaveAttribute("data-phase", phase);
  }
});

test("a key that is rebound in each of two tabs is kept in both", async ({ page, player, secondTab }) => {
  const other = await secondTab();
  for (const tab of [{ page, player }, other]) {
    await tab.player.open();
    await openSettings(tab.page, tab.player, "Keyboard");
  }
  await rebind(player, "Move left: Left arrow", "KeyA");
  await expect(other.player.button(/^Move left: A$/)).toBeVisible();
  await rebind(other.player, "Pause: Esc", "KeyP");
  await page.reload();
  for (const name of [/^Move left: A$/, /^Pause: P$/]) await expect(player.button(name)).toBeVisible();
});

test("a clash is shown, and leaves no command without a key", async ({ page, player }) => {
  await player.open();
  await openSettings(page, player, "Keyboard");
  await rebind(player, "Move left: add", "KeyZ");
  await expect(page.getByRole("alert")).toHaveText(
    "Z is in use, and is all that “Cycle back” has. Choose another.",
  );
  await player.press("F2");
  await expect(page.getByRole("alert")).toContainText("cannot be used");
  await player.press("Escape");
  await expect(player.button("Move left: add")).toBeFocused();

  await rebind(player, "Move left: Left arrow", "Enter");
  await expect(page.getByRole("status")).toContainText(
    "Enter was in use by “Drop”, which has Left arrow in exchange.",
  );
  await expect(player.button("Drop: Left arrow")).toBeVisible();
  await player.press("Enter");
  await expect(player.button("Remove")).toHaveCount(0);
  await player.press("Escape", "ArrowDown", "ArrowDown", "Enter", "Tab", "Tab", "Enter");
  await expect(player.button("Cycle: Space")).toBeFocused();
});

test("a change of keys can be undone, Esc always cancels, and a key still binds after Tab", async ({
  page,
  player,
}) => {
  await player.open();
  await openSettings(page, player, "Keyboard");
  await player.button("Pause: Esc").click();
  await player.press("Tab", "KeyP");
  await rebind(player, "Pause: P", "Escape");
  await player.button("Modern").click();
  await player.button(/^Undo$/).click();
  await expect(player.button("Pause: P")).toBeVisible();
});

test("Shift binds by itself, and Shift+Tab only moves the focus", async ({ page, player }) => {
  await player.open();
  await openSettings(page, player, "Keyboard");
  await player.button("Move left: Left arrow").click();
  await player.press("Shift+Alt", "Tab", "Tab", "Shift+Tab");
  await expect(player.button("Cancel")).toBeFocused();
  await player.press("ShiftLeft");
  await expect(player.button(/^Move left: .*Shift/)).toBeVisible();
});

test("Space, as the pause key, also resumes", async ({ page, player }) => {
  await player.start(WIDE);
  await player.press("Escape");
  await openSettings(page, player, "Keyboard");
  await rebind(player, "Pause: add", "Space");
  await player.button("Back").last().click();
  await expect(player.button("Settings")).toBeFocused();
  await player.press("Space");
  await expect(player.well).toHaveAttribute("data-phase", "falling");
});

test("with two keys for one command, it is held until both are up", async ({ page, player }) => {
  await player.open();
  await openSettings(page, player, "Keyboard");
  await rebind(player, "Move left: add", "KeyA");
  await player.start(WIDE);
  await page.keyboard.down("ArrowLeft");
  await player.press("KeyA");
  await player.wait(700);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@1");
});

test("in the Modern preset Space drops", async ({ page, player }) => {
  await player.start(WIDE);
  await player.press("Escape");
  await openSettings(page, player, "Keyboard");
  await player.button("Modern").click();
  await expect(player.button("Modern")).toHaveAttribute("aria-pressed", "true");
  await backToGame(player);
  await player.press("Space");
  await expect(player.well).toHaveAttribute("data-phase", "clearing");
});

test("the repeat and the ghost change in the middle of a game", async ({ page, player }) => {
  await player.drawCanvases();
  await player.start(WIDE);
  expect((await player.ink(20))[0][10]).toBeGreaterThan(0);
  await player.press("Escape");
  await openSettings(page, player, "Handling");
  await page.getByRole("slider", { name: "Repeat delay" }).fill("20");
  await page.getByRole("slider", { name: "Repeat rate" }).fill("10");
  await page.getByRole("radio", { name: "General" }).check();
  await page.getByRole("checkbox", { name: "Ghost" }).uncheck();
  await backToGame(player);
  await page.keyboard.down("ArrowLeft");
  // 35 ticks: the press, and repeats at 20 and 30.
  await player.wait(600);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@8");
  expect((await player.ink(20))[0][7]).toBe(0);
});

test("the keyboard alone changes each kind of setting, and a reset undoes them all", async ({
  page,
  player,
}) => {
  const stored = () => page.evaluate(() => JSON.parse(localStorage["columnas.settings"]));
  await player.store({ arcadeLevel: 5 });
  await player.open();
  await player.press("ArrowUp", "Enter");
  await expect(page.getByRole("radio", { name: "General" })).toBeFocused();
  await player.press("ArrowRight", ...Array(5).fill("ArrowDown"), "ArrowRight");
  await player.press(...Array(5).fill("ArrowUp"), "ArrowLeft");
  await player.press("ArrowDown", "ArrowRight", "ArrowDown", "ArrowDown", "Enter", "ArrowDown", "ArrowRight");
  await expect(page.getByRole("heading", { name: "Ajustes" })).toBeVisible();
  const changed = { musicVolume: 65, muted: true, touchButtons: true, language: "es" };
  expect(await stored()).toEqual({ version: 1, arcadeLevel: 5, lessonsOffered: true, ...changed });

  await player.button("Restablecer").click();
  await player.press("Enter");
  expect(await stored()).toMatchObject(changed);
  await player.press("Enter", "ArrowDown", "Enter");
  await expect(page.getByRole("status")).toContainText("Every setting is back to standard.");
  expect(await stored()).toMatchObject({
    arcadeLevel: 5,
    musicVolume: 60,
    muted: false,
    touchButtons: false,
    language: null,
  });

  await dropFile(page, readFileSync(BACKUP, "utf8"));
  await expect(page.getByRole("status")).toContainText("Settings restored: 2.");
  expect(await stored()).toMatchObject({ muted: true, repeatDelay: 8 });
});

test("stored keys that would lock the player out cost only themselves", async ({ page, player }) => {
  await player.store({ keyboard: { left: [] }, repeatDelay: 999, ghost: false });
  await player.start(WIDE);
  await player.press("ArrowLeft");
  await player.press("Escape");
  await expect(player.well).toHaveAttribute("data-piece", "RGB@10");
  await openSettings(page, player, "Handling");
  await expect(page.getByRole("slider", { name: "Repeat delay" })).toHaveValue("10");
  await page.getByRole("radio", { name: "General" }).check();
  await expect(page.getByRole("checkbox", { name: "Ghost" })).not.toBeChecked();
});

test("Back and Forward shut and open the settings over a game, and its link starts it afresh", async ({
  page,
  player,
}) => {
  await player.start(WIDE);
  await player.press("ArrowLeft");
  await player.press("Escape");
  await openSettings(page, player, "General");
  await page.goBack();
  await expect(player.button("Settings")).toBeFocused();
  await player.press("Escape");
  await page.goForward();
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  await page.goBack();
  await expect(player.well).toHaveAttribute("data-phase", "paused");
  await expect(player.well).toHaveAttribute("data-piece", "RGB@10");

  await player.start(WIDE);
  await expect(player.well).toHaveAttribute("data-piece", "RGB@11");
});

test("a reload in the settings comes back to them", async ({ page, player }) => {
  await player.open();
  await openSettings(page, player, "General");
  await page.reload();
  await player.button("Back").click();
  await expect(player.playButton).toBeVisible();
});

test("full screen comes back with the first button of the next visit, and leaving it pauses", async ({
  page,
  player,
}) => {
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await player.open();
  await openSettings(page, player, "General");
  await page.getByRole("checkbox", { name: "Full screen" }).check();
  await expect.poll(isFull).toBe(true);
  await player.button("Back").click();
  await expect(player.playButton).toBeVisible();
  await page.reload();
  await player.playButton.click();
  await expect.poll(isFull).toBe(true);
  await page.evaluate(() => document.exitFullscreen());
  await expect(player.well).toHaveAttribute("data-phase", "paused");
  await openSettings(page, player, "General");
  await expect(page.getByRole("checkbox", { name: "Full screen" })).not.toBeChecked();
});
