import { readFileSync } from "node:fs";
import { columnas } from "../command.ts";
import { forged, REPLAYS, replayText } from "../replay/files.ts";
import { clipboardOf, database, downloaded, dropFile, expectGames, pickFile } from "./history.ts";
import { expect, test } from "./player.ts";

const stateOf = async (page, player) => ({
  board: await player.read("board"),
  piece: await player.read("piece"),
  score: await page.getByTestId("score").textContent(),
});
const timeline = (page) => page.getByRole("slider");
const tickOf = async (page) => Number(await timeline(page).inputValue());

async function watch(page, player, text) {
  await player.open();
  await dropFile(page, text);
  await timeline(page).waitFor();
}

test("each saved replay plays to its result", async ({ page, player }) => {
  await player.open();
  for (const file of REPLAYS) {
    const text = readFileSync(file, "utf8");
    const { ticks, result } = JSON.parse(text);
    await dropFile(page, text);
    await timeline(page).fill(String(ticks - 5));
    await player.wait(200);
    expect(await stateOf(page, player)).toEqual({
      board: result.board.join("/"),
      piece: "",
      score: `${result.score}`,
    });
    await player.press("Escape");
    await timeline(page).waitFor({ state: "detached" });
  }
});

test("the timeline tells the time, and the clock turns red for the last ten seconds", async ({
  page,
  player,
}) => {
  const clock = page.locator(".clock dd");
  const red = "rgb(255, 138, 143)";
  await watch(page, player, replayText("time-trial"));
  await timeline(page).press("End");
  await expect(timeline(page)).toHaveAttribute("aria-valuetext", "3:00");
  await expect(timeline(page)).toHaveCSS("--filled", "100%");
  const end = await tickOf(page);

  await timeline(page).fill(String(end - 600));
  await expect(page.locator(".timeline > span").first()).toHaveText("2:50");
  await expect(clock).toHaveText("0:10");
  await expect(clock).toHaveCSS("color", red);
  await timeline(page).fill(String(end - 601));
  await expect(clock).toHaveText("0:11");
  await expect(clock).not.toHaveCSS("color", red);
});

test("a step within a banner does not play its entrance again", async ({ page, player }) => {
  const banner = page.locator(".banner");
  await watch(page, player, replayText("time-trial"));
  await player.press("Space");
  // The replay's first banner is up at this tick.
  await timeline(page).fill("2355");
  const shown = await banner.elementHandle();
  const at = await tickOf(page);

  await player.press("Period");
  expect(await tickOf(page)).toBe(at + 1);
  expect(await shown.evaluate((line) => line.isConnected)).toBe(true);
});

test("a saved game verifies, and opens by picker and by link under another key repeat", async ({
  page,
  player,
}) => {
  await player.store({ repeatDelay: 2, repeatEvery: 1 });
  await player.start("#mode=classic&seed=7");
  await page.keyboard.down("ArrowLeft");
  await player.wait(64);
  await page.keyboard.up("ArrowLeft");
  await player.lose();
  const end = await stateOf(page, player);
  const input = await downloaded(page, page.getByTestId("save-replay"));
  const verdict = JSON.parse(columnas(["verify", "--json", "-"], { input }).stdout);
  expect(verdict).toMatchObject({ ok: true, score: Number(end.score), board: end.board.split("/") });

  await page.evaluate(() => localStorage.setItem("columnas.settings", '{"version":1,"repeatDelay":24}'));
  await player.open();
  await player.button("Records").click();
  await page.getByRole("radio", { name: "Files" }).click();
  await pickFile(page, player.button("Open a replay"), {
    name: "a",
    mimeType: "",
    buffer: Buffer.from(input),
  });
  await player.button("Copy a link").click();
  await player.button("Copied").waitFor();
  const link = await clipboardOf(page);
  await player.open();
  await page.goto(link);
  await player.until("over");
  expect(await stateOf(page, player)).toEqual(end);
});

test("a seek gives the state of straight play, and game keys do not reach the game", async ({
  page,
  player,
}) => {
  await watch(page, player, replayText("arcade"));
  for (const key of ["KeyZ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyR"]) {
    await player.press(key);
    await player.wait(700);
  }
  await player.press("Space");
  const [tick, straight] = [await tickOf(page), await stateOf(page, player)];
  for (const elsewhere of [1500, 0]) {
    await timeline(page).fill(String(elsewhere));
    expect(await stateOf(page, player)).not.toEqual(straight);
    await timeline(page).fill(String(tick));
    expect(await stateOf(page, player)).toEqual(straight);
  }
});

test("it steps by tick and by piece, marks chains, and runs from ¼× to 8×", async ({ page, player }) => {
  await watch(page, player, replayText("classic"));
  await expect(timeline(page)).toHaveAccessibleName(/chains marked: [1-9]/);
  await player.press("Period", "Period", "Period", "Comma");
  expect(await tickOf(page)).toBe(92);
  await player.press("PageDown", "PageDown", "PageUp");
  expect((await player.read("board")).replace(/[./]/g, "")).toHaveLength(3);

  await player.press(...Array(4).fill("Minus"));
  await expect(player.button("Speed")).toContainText("¼×");
  await player.press("Equal", "Equal", "Space");
  for (const [name, speed] of Object.entries({ "2×": 2, "4×": 4, "8×": 8, "¼×": 0.25, "½×": 0.5, "1×": 1 })) {
    await player.button("Speed").click();
    await expect(player.button("Speed")).toContainText(name);
    const from = await tickOf(page);
    await player.wait(800);
    expect(Math.abs((await tickOf(page)) - from - 48 * speed)).toBeLessThanOrEqual(1);
  }
});

test("play on from here opens Practice at the start of that piece, and sets no record", async ({
  page,
  player,
}) => {
  await watch(page, player, replayText("arcade"));
  await player.press(...Array(9).fill("PageDown"));
  const start = await stateOf(page, player);
  await player.press(...Array(5).fill("Period"));
  await player.button("Play on from here").click();
  await player.until("falling");
  expect(await stateOf(page, player)).toEqual(start);
  await player.lose();
  await expectGames(page, [{ mode: "practice", table: null }]);
});

test("a bad file or link names its cause, and changes nothing", async ({ page, player }) => {
  const text = replayText("flash");
  await player.open();
  for (const [bad, cause] of [
    [text.slice(0, 400), "it is cut short"],
    [text.replace('"seed":', '"seed":0.0e0,"was":'), "edited or damaged"],
    [text.replace('"version":1', '"version":9'), "newer release"],
    ["GIF89a", "not a replay or a backup"],
  ]) {
    await dropFile(page, bad, "<b>mine.json");
    await expect(page.getByRole("alert")).toContainText(new RegExp(`“<b>mine.json”: .*${cause}`));
  }
  await player.open("#replay=bZBBT8Mw");
  await expect(page.getByRole("alert")).toContainText("cut short");
  expect(await database(page, "games")).toEqual([]);
});

test("a refused file leads back to the paused game, and a replay back to its results", async ({
  page,
  player,
}) => {
  await player.start("#mode=arcade&seed=7");
  await player.drop();
  await dropFile(page, "GIF89a");
  await player.button("Back").click();
  await player.button("Resume").click();
  await player.lose();
  await player.button("Watch replay").click();
  await timeline(page).waitFor();
  await player.press("PageDown", "PageDown");
  await expect(page.locator(".score [aria-hidden]")).toHaveText((await stateOf(page, player)).score);
  await player.press("Escape");
  await expect(player.button("Play again")).toBeFocused();
  await expectGames(page, [{ ending: "toppedOut" }]);
});

test("a replay's title is shown as text", async ({ page, player }) => {
  const title = "<img src=x><b>mine</b>";
  await watch(
    page,
    player,
    forged(replayText("puzzle"), (replay) => Object.assign(replay, { title })),
  );
  await expect(page.locator(".position-title")).toHaveText(title);
});
