import { clipboardOf } from "./history.ts";
import { expect, test } from "./player.ts";

async function choose(player, mode) {
  await player.open();
  await player.choose("More modes", new RegExp(`^${mode}`));
}

test("Flash starts with the rows that were chosen, under a stopwatch", async ({ page, player }) => {
  await choose(player, "Flash");
  await page.getByRole("slider", { name: "Rows" }).fill("7");
  await player.press("Enter");
  await player.until("falling");
  expect(await player.read("board")).toMatch(/^([ROYGBP]{6}\/?){7}$/);
  await player.wait(2100);
  await expect(page.locator(".clock dd")).toHaveText("0:02");
});

test("Custom plays the well that was chosen", async ({ page, player }) => {
  await choose(player, "Custom");
  await page.getByRole("slider", { name: "Width" }).fill("15");
  await page.getByRole("slider", { name: "Colours" }).fill("3");
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await player.lose();
  expect(await player.read("board")).toMatch(/^([ROY.]{15}\/?)+$/);
});

test("Time Trial counts down", async ({ page, player }) => {
  await choose(player, "Time Trial");
  await player.until("falling");
  await player.wait(2100);
  await expect(page.locator(".clock dd")).toHaveText("2:58");
});

test("Daily counts the day's best try, shows a new day on the title, and copies its result", async ({
  page,
  player,
}) => {
  const results = page.getByRole("dialog");
  await player.open();
  await player.choose(/^Daily/);
  await player.lose();
  const board = await player.read("board");
  await expect(results).toContainText(/Try 1 · Streak: 1 day.*Place1 of 1/);
  await player.button("Play again").click();
  await player.lose();
  expect(await player.read("board")).toBe(board);
  await expect(results).toContainText(/Try 2 · Streak: 1 day.*Day’s best\d+/);

  await player.choose("Menu");
  const card = player.button(/^Daily/);
  await expect(card).toContainText(/Today’s best: \d+, on try 1/);
  await player.setDate("1970-01-02T00:00:01");
  await player.sleep(5000);
  await player.wait(100);
  await expect(card).toContainText("your best try counts");
  await card.click();
  await player.lose();
  expect(await player.read("board")).not.toBe(board);
  await player.button("Copy result").click();
  await player.button("Copied").waitFor();
  expect(await clipboardOf(page)).toMatch(
    /^Columnas · Daily 1970-01-02\n[\d,]+ points, longest chain \d\nTry 1 · Streak: 2 days\nhttp:\S+\/#mode=daily$/,
  );
});

test("Practice undoes to the start and redoes to the end, with the same pieces", async ({ player }) => {
  const state = async () => `${await player.read("piece")} ${await player.read("board")}`;
  await player.start("#mode=practice&gravity=off");
  const states = [await state()];
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) {
    await player.drop(key);
    states.push(await state());
  }
  for (const index of [2, 1, 0, 0]) {
    await player.press("KeyU");
    expect(await state()).toBe(states[index]);
  }
  for (const index of [1, 2, 3, 3]) {
    await player.press("KeyY");
    expect(await state()).toBe(states[index]);
  }

  await player.press("KeyU");
  await player.drop("ArrowLeft", "ArrowLeft");
  expect(await player.read("piece")).toBe(states[3].slice(0, 5));
  await expect(player.button("Redo")).toBeDisabled();
});

test("Practice undoes the move that ended it; no other mode has an undo", async ({ player }) => {
  await player.open("#mode=practice&size=4x4&seed=7");
  await player.lose();
  await player.wait(1100);
  await player.press("KeyU");
  await expect(player.well).toHaveAttribute("data-phase", "falling");

  await player.start("#mode=classic");
  await player.drop();
  const board = await player.read("board");
  await player.press("KeyU");
  expect(await player.read("board")).toBe(board);
});
