import { boxOf } from "./layout.ts";
import { expect, test } from "./player.ts";

test("the keyboard works every menu", async ({ page, player }) => {
  await player.open();
  await player.press("ArrowDown", "ArrowDown", "ArrowRight", "Enter", "Enter");
  await expect(page.getByRole("heading", { name: "Set off a chain" })).toBeVisible();
  await player.press("Escape");
  await expect(player.button("How to play")).toBeFocused();
  await player.press("Escape");
  await expect(player.button(/^Learn/)).toBeFocused();
  await player.press("ArrowDown", "ArrowDown", "ArrowRight");
  await expect(player.button("Records")).toBeFocused();

  await player.press("ArrowLeft", "Enter", "ArrowDown", "Enter");
  await player.press("ArrowUp", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown", "Enter");
  await expect(page.getByTestId("score")).toHaveText("20000");
  await player.press("Escape", "ArrowDown", "ArrowDown", "Enter");
  await expect(player.button("More modes")).toBeFocused();

  await player.press("Enter", "Enter", "ArrowUp", "ArrowRight", "ArrowDown", "Space");
  await player.lose();
  await expect(page.getByRole("dialog")).toContainText("Original");
  await player.wait(1100);
  await player.press("ArrowDown", "Enter");
  await expect(player.button("More modes")).toBeFocused();
});

test("the arrows reach a button that a narrow window has wrapped", async ({ page, player }) => {
  await page.setViewportSize({ width: 260, height: 568 });
  await player.open("#lang=es");
  const [first, last] = [
    await boxOf(player.button("Más modos")),
    await boxOf(player.button("Clasificación")),
  ];
  expect(last.top).toBeGreaterThan(first.bottom);
  await player.button("Más modos").focus();
  await player.press("ArrowRight", "ArrowRight");
  await expect(player.button("Clasificación")).toBeFocused();
});

test("the mouse works every menu", async ({ page, player }) => {
  await player.open();
  await player.choose(/^Learn/, "How to play", /^Back$/);
  await player.button("How to play").waitFor();
  await player.choose(/^Back$/, "More modes", /^Arcade/);
  await page.getByRole("radio", { name: "10" }).check();
  await player.choose(/^Play$/);
  await expect(page.getByTestId("score")).toHaveText("50000");

  for (const choice of ["Resume", "Restart"]) {
    await player.button("Pause").click();
    await player.button(choice).click();
    await expect(player.well).toHaveAttribute("data-phase", "ready");
  }
  await player.lose();
  await player.button("Play again").click();
  await player.button("Pause").click();
  await player.choose("Quit", "More modes", /^Arcade/);
  await expect(page.getByRole("radio", { name: "10" })).toBeChecked();
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-ES" });

  test("the game is in Spanish, numbers too, until English is chosen; the choice is kept", async ({
    page,
    player,
  }) => {
    await player.open("#mode=arcade&level=5");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(page.getByText("20.000")).toBeVisible();
    await player.button("Pausa").click();
    await player.button("English").click();
    await expect(page.getByText("20,000")).toBeVisible();

    await player.button("Quit").click();
    await page.reload();
    await expect(player.button("More modes")).toBeVisible();
  });
});

test("a link's language holds for the visit only", async ({ page, player }) => {
  await player.open("#mode=classic&seed=7&lang=es");
  await player.press("Escape");
  await player.button("Salir").click();
  await expect(player.button("Más modos")).toBeVisible();
  await page.reload();
  await expect(player.button("More modes")).toBeVisible();
});

test("a link that cannot be read says why, and offers the menu", async ({ page, player }) => {
  await player.open("#position=RGB%0AR<B");
  await expect(page.getByRole("alert")).toContainText('Line 2 of its position: unknown letter "<"');
  await player.press("Enter");
  await expect(player.playButton).toBeFocused();
  expect(new URL(page.url()).hash).toBe("");
});

test("a link with a tracking parameter and a full stop opens as the clean one does", async ({ player }) => {
  for (const added of [").", "&utm_source=chat."]) {
    await player.start(`?${added.length}#mode=arcade&seed=7${added}`);
    await expect(player.well).toHaveAttribute("data-piece", "GYG@4");
  }
});

test("a link starts afresh over a running game, even the same link", async ({ player }) => {
  await player.start("#mode=classic&seed=7");
  for (let times = 0; times < 2; times++) {
    await player.drop();
    await player.open("#mode=arcade&seed=7");
    await expect(player.well).toHaveAttribute("data-board", "");
    await player.wait(2000);
    await expect(player.well).toHaveAttribute("data-piece", "GYG@4");
  }
});

test("the browser's Back pauses a game first, and then goes to the title, not away", async ({
  page,
  player,
}) => {
  await player.open();
  await player.choose(/^Learn/);
  await page.goBack();
  await expect(player.button(/^Learn/)).toBeFocused();
  await player.choose(/^Daily/);
  await page.evaluate(() => history.back());
  await expect(player.well).toHaveAttribute("data-phase", "paused");
  await page.goBack();
  await expect(player.button(/^Daily/)).toBeFocused();
});
