import { columnas } from "../command.ts";
import { expectAccessible } from "./axe.ts";
import { downloaded, expectGames } from "./history.ts";
import { boxesOf, boxOf, expectInView } from "./layout.ts";
import { plugIn } from "./pad.ts";
import { expect, PHONE, test } from "./player.ts";

const GAME = "#mode=doubles&seed=7";

const turn = (page) => page.locator(".turns [aria-current=true]");
const columnOf = async (player) => Number((await player.read("piece")).split("@")[1]);

async function startFromMenu(page, player, partner) {
  await player.open();
  await player.button("More modes").click();
  await player.button("Doubles").click();
  await page.getByRole("radio", { name: partner }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await player.until("falling");
}

async function dropWith(player, key) {
  await player.press(key);
  await player.until("falling", "over");
}

test("two people take a piece each in turn, and only the keys of the one to play move it", async ({
  page,
  player,
}) => {
  await player.start(GAME);
  await player.press("KeyA", "KeyW", "Space");
  await expect(player.well).toHaveAttribute("data-piece", "GYG@4");
  await player.press("ArrowRight");
  await dropWith(player, "Enter");
  await expect(player.well).toHaveAttribute("data-board", "....G./....Y./....G.");

  const piece = await player.read("piece");
  await player.press("ArrowRight", "ArrowUp", "Enter");
  await expect(player.well).toHaveAttribute("data-piece", piece);
  await player.press("KeyA");
  expect(await columnOf(player)).toBe(3);
  await dropWith(player, "Space");
  await player.press("KeyA", "ArrowRight");
  expect(await columnOf(player)).toBe(5);
  await expect(page.getByTestId("well")).toHaveCount(1);
  await expect(page.getByTestId("score")).toHaveText("24");
});

test("whose piece it is shows in a name, a colour and the keys, and is read out", async ({
  page,
  player,
}) => {
  const colours = new Set();
  await player.start(GAME);
  for (const [name, next, move, drop] of [
    ["Player 1", "Player 2", "Left arrowRight arrow", "Enter"],
    ["Player 2", "Player 1", "AD", "Space"],
  ]) {
    await expect(turn(page)).toHaveText(name);
    await expect(page.locator(".next-owner")).toHaveText(next);
    await expect(page.locator("dt:text('Move') + dd")).toHaveText(move);
    await expect(page.getByRole("log").locator("p").last()).toContainText(name);
    colours.add(await page.locator(".turns").evaluate(({ style }) => style.getPropertyValue("--player")));
    await dropWith(player, drop);
  }
  expect(colours.size).toBe(2);
  await expectAccessible(page, ".turns");
});

test("one pad can be passed between the two", async ({ page, player }) => {
  await player.start(GAME);
  const pad = await plugIn(page, player);
  for (const name of ["Player 1", "Player 2"]) {
    await expect(turn(page)).toHaveText(name);
    await pad.press("Left");
    expect(await columnOf(player)).toBe(3);
    await pad.press("Y");
    await player.until("falling");
  }
});

test("the bot plays every second piece, also after a reload", async ({ page, player }) => {
  const botPlays = () => player.waitUntil(async () => (await turn(page).textContent()) === "You");
  await startFromMenu(page, player, "The bot");
  await expect(turn(page)).toHaveText("You");
  await player.drop();
  await expect(turn(page)).toHaveText("Giralda");
  await player.press("Enter");
  await expect(turn(page)).toHaveText("Giralda");
  await botPlays();
  await player.until("falling");
  await player.drop();
  await expectGames(page, [
    { mode: "doubles", seats: [{ kind: "person" }, { kind: "computer", well: 0, rung: 4 }], pieces: 3 },
  ]);

  await page.reload();
  await player.button("Resume").click();
  await expect(turn(page)).toHaveText("Giralda");
  await botPlays();
  await player.press("Escape");
  const [{ pieces, ticks }] = await expectGames(page, [{ pieces: 4 }]);
  // A piece that nobody steers takes over five seconds to fall.
  expect(ticks).toBeLessThan(pieces * 5 * 60);
  await player.button("Quit").click();
  await player.button("Records").click();
  await page.getByRole("radio", { name: "Recent" }).click();
  await expect(page.getByRole("listitem")).toContainText("Doubles · With Giralda");
});

test("a game resumes with the right player, sets a record, and has a replay and a review", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    Math.random = () => 0.5;
  });
  await startFromMenu(page, player, "A friend");
  await dropWith(player, "Enter");
  await expectGames(page, [{ pieces: 1 }]);
  await page.reload();
  await player.button("Resume").click();
  await expect(turn(page)).toHaveText("Player 2");

  await player.lose(["Enter", "Space"]);
  await expect(page.getByRole("dialog")).toContainText(/Doubles.*1 of 1/);
  const [board, score] = [await player.read("board"), Number(await page.getByTestId("score").textContent())];
  await expectGames(page, [
    { table: "doubles.0", ending: "toppedOut", seats: [{ kind: "person" }, { kind: "person" }], score },
  ]);
  const input = await downloaded(page, page.getByTestId("save-replay"));
  expect(JSON.parse(columnas(["verify", "--json", "-"], { input }).stdout)).toMatchObject({
    ok: true,
    score,
    board: board.split("/"),
  });

  await player.wait(1100);
  await player.button("Review").click();
  await page.getByRole("radio").last().click();
  await expect(page.getByRole("heading", { name: "The move that lost it" })).toBeVisible();
  await player.button("Back").click();
  await player.button("Menu").click();
  await player.button("Records").click();
  await expect(page.getByRole("radio", { name: "Doubles" })).toBeChecked();
  await player.button("Watch").click();
  await expect(turn(page)).toHaveText("Player 1");
  await player.press("PageDown");
  await expect(turn(page)).toHaveText("Player 2");
  await page.getByRole("slider").press("End");
  await expect(player.well).toHaveAttribute("data-board", board);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger plays for whoever has the turn, and both names are in view", async ({ page, player }) => {
    await player.store({ touchButtons: true });
    await player.start(GAME);
    for (const name of ["Player 1", "Player 2"]) {
      await expect(turn(page)).toHaveText(name);
      const [top, middle, bottom] = await player.read("piece");
      await player.well.tap();
      await player.button("Move left").tap();
      await player.wait(48);
      await expect(player.well).toHaveAttribute("data-piece", `${middle}${bottom}${top}@3`);
      await player.button("Drop").tap();
      await player.wait(32);
      await player.until("falling");
    }

    const names = page.locator(".turns p");
    await expectInView(names);
    // Pieces enter one cell below the top of the well's picture.
    const well = await boxOf(player.well);
    for (const { bottom } of await boxesOf(names))
      expect(bottom).toBeLessThanOrEqual(well.y + well.width / 6);
    await expectAccessible(page, ".turns");
  });
});
