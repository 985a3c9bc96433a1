import { briskReplay } from "../../harness/brisk-player.ts";
import { TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import { storedReplay, verify } from "../../src/formats/replay.ts";
import { makeReplayLink, parseReplayFile } from "../../src/formats/replay-file.ts";
import { summaryFields } from "../../src/formats/summary.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { replayText } from "../replay/files.ts";
import { summary } from "../summaries.ts";
import { expectAccessible } from "./axe.ts";
import { clipboardOf, expectGames, storeAll } from "./history.ts";
import { boxOf, expectInView } from "./layout.ts";
import { plugIn } from "./pad.ts";
import { CHAIN, expect, PHONE, position, test } from "./player.ts";

const SPRINT = parseReplayFile(replayText("sprint"));

const raceOf = (name) => `#race=${makeReplayLink(parseReplayFile(replayText(name)))}`;
const ghostOf = (page) => page.getByTestId("well").nth(1);

async function storeGames(page, player, writes) {
  await player.open();
  await storeAll(page, writes);
  await page.goto("about:blank");
}

test("a challenge deals the same pieces beside a ghost, compares the two, and offers a link back", async ({
  page,
  player,
}) => {
  await player.start("#mode=time-trial&seed=7");
  const first = await player.read("piece");
  await player.lose();
  const board = await player.read("board");
  await page.getByTestId("challenge").click();
  await expect(page.getByRole("alert")).toContainText("works only on this machine");
  const link = await clipboardOf(page);
  await expect(page.getByTestId("challenge")).toHaveAttribute("data-link", link);

  await player.start(new URL(link).hash);
  await player.until("falling");
  expect(await player.read("piece")).toBe(first);
  await player.waitUntil(async () => (await ghostOf(page).getAttribute("data-board")) === board);
  await expect(page.locator(".ghost .gap")).toHaveText(/^−\d+ points/);
  await player.drop();
  await player.press("Escape");
  await player.choose("Quit");
  await player.open("?later");
  await player.choose("Continue", "Resume");
  await expect(ghostOf(page)).toHaveAttribute("data-board", board);
  await player.lose();
  await page.reload();
  await expect(page.locator(".race-outcome")).toContainText("The ghost wins this time.");
  await expect(page.locator(".solo-figures")).toContainText("unranked");
  await expect(page.getByTestId("challenge")).toHaveText("Challenge back");
  await expectAccessible(page, ".race-outcome");
});

test("with no gravity the ghost waits for each piece, and a reload keeps the race", async ({
  page,
  player,
}) => {
  await player.open(raceOf("chain"));
  await player.until("falling");
  await player.wait(3000);
  await expect(ghostOf(page)).toHaveAttribute("data-board", "");
  await player.drop();
  await player.waitUntil(() => ghostOf(page).getAttribute("data-board"));
  const board = await player.read("board");
  await page.reload();
  await player.until("paused");
  expect(await player.read("board")).toBe(board);
  await expect(ghostOf(page)).toBeAttached();
});

test("Sprint shows a split against the best game's, and restarts at one press", async ({ page, player }) => {
  const setup = modeSetup("sprint");
  const replays = [SPRINT, briskReplay(setup, 7, 1500)];
  const games = replays.map((replay, index) =>
    summary(index + 1, summaryFields(setup, replay.seed, verify(replay).end)),
  );
  await storeGames(page, player, {
    games: games.map((game) => [game]),
    replays: replays.map((replay, index) => [storedReplay(replay), games[index].id]),
  });
  await player.open(`#game=${games[1].id}`);
  await player.until("paused");
  await player.press("Escape");
  await player.until("falling");
  const split = page.locator(".splits li").first();
  await expect(split).toHaveText(/^300:\d\d\.\d\d[+−]\d/);
  await player.press("KeyR");
  await expect(player.well).toHaveAttribute("data-board", "");
});

test("a Sprint that is lost shows no time, and holding Restart on its results starts another", async ({
  page,
  player,
}) => {
  await player.open(raceOf("sprint"));
  await player.lose();
  await expect(page.getByRole("dialog")).toContainText("Only a game that reaches its goal sets a time.");
  await expect(page.locator(".race-outcome")).toContainText(/You\d+ jewelsYour friend0:5/);
  await page.keyboard.down("KeyR");
  await player.waitUntil(async () => (await player.read("phase")) !== "over");
  await expect(player.well).toHaveAttribute("data-board", "");
  await expect(ghostOf(page)).toBeAttached();
});

test("older games have their medals and charts, and the title names the next goal", async ({
  page,
  player,
}) => {
  const games = [3000, 20_000].map((score, index) => [
    summary(index + 1, { mode: "time-trial", table: "time-trial.0", score, hasReplay: false }),
  ]);
  await storeGames(page, player, { games });
  await player.open();
  await expect(page.locator(".next-goal")).toContainText("in Time Trial");
  await expect(page.locator(".next-goal").getByRole("img")).toHaveAccessibleName("Gold");
  await player.open("#screen=records&tab=medals");
  const shelf = page.locator('[data-name="time-trial.0"]');
  await expect(shelf).toHaveAccessibleName(/Bronze Silver Gold: not yet Diamond: not yet$/);
  await expectAccessible(page, ".medal-case");
  await player.press("ArrowRight", "ArrowRight");
  await expect(page.getByRole("figure")).toHaveText([/Pieces a second/, /Longest chain/]);
});

test("a chain ends on its total, and a tap between two pieces is carried to the next", async ({
  page,
  player,
}) => {
  await player.start(position(CHAIN));
  await player.press("Enter");
  await player.until("clearing");
  await player.press("ArrowLeft", "ArrowUp", "Enter");
  await player.until("falling");
  await player.wait(100);
  expect(await player.read("piece")).toBe("YPY@3");
  await expect(page.locator(".banner.total")).toHaveText("×2 +90");
});

test("the well in Handling takes the keys or a pad only while it is tried, and keeps no game", async ({
  page,
  player,
}) => {
  await player.store({ repeatEvery: 0 });
  await player.open("#screen=settings&tab=handling");
  await expectAccessible(page, ".trial");
  await player.choose("Try it here");
  await player.until("falling");
  await page.keyboard.down("ArrowLeft");
  await player.wait(220);
  await page.keyboard.up("ArrowLeft");
  expect(await player.read("piece")).toMatch(/@1$/);
  const pad = await plugIn(page, player);
  await pad.press("Right");
  expect(await player.read("piece")).toMatch(/@2$/);
  await pad.press("Start");
  await expect(player.button("Try it here")).toBeFocused();
  await expectGames(page, []);
});

test.describe("with a connection that drops", () => {
  test.use({ allowedFault: /ERR_FAILED/ });

  test("a Daily counts after joining; a game waits for the server, is listed, can be raced, and goes when its player leaves", async ({
    page,
    player,
  }) => {
    const board = "#screen=boards&tab=all&table=time-trial.0";
    await player.open();
    await player.setDate(new Date().toISOString());
    await player.choose(/^Daily/);
    await player.lose();
    await player.choose("Join the boards");
    await Promise.all([page.waitForResponse("**/tickets"), player.choose(/^Join$/)]);
    await expect(page.locator(".game-row.own")).toBeVisible();
    await player.choose("Back");
    await expect(page.getByRole("dialog")).toContainText("Today #1");
    await page.waitForFunction(() => localStorage["columnas.boards"].includes("seed"), null, { polling: 20 });
    const issuedAt = Date.now();
    await page.route("**/api/games", (route) => route.abort());
    await player.start("#mode=time-trial");
    await player.lose();
    await expect(page.getByRole("dialog")).toContainText("once the server answers");
    await expect(page.locator(".medal-progress")).toContainText(/Bronze takes [\d,]+ more points/);

    // The server has a real clock, and refuses a game that ran faster than it.
    const { countdown } = modeSetup("time-trial").rules.timings;
    const [, { ticks }] = await expectGames(page, [{ mode: "daily" }, { ending: "toppedOut" }]);
    await expect
      .poll(() => Date.now() - issuedAt, { intervals: [100] })
      .toBeGreaterThan((1000 * (ticks + countdown)) / TICKS_PER_SECOND);
    await page.unroute("**/api/games");
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.getByRole("dialog")).toContainText("All time #1");
    await page.reload();
    await expect(page.getByRole("dialog")).toContainText("All time #1");

    await player.open(board);
    await expectAccessible(page, ".game-row.own");
    const name = await page.locator(".own bdi").textContent();
    await player.choose(/^Race/);
    await expect(page.locator(".ghost h2")).toHaveText(name);
    await player.open(board);
    await player.choose("Leave the boards");
    await page.getByRole("dialog").getByRole("button", { name: "Leave the boards" }).click();
    await expect(page.getByText("Nobody is on this board yet.")).toBeVisible();
  });

  test("a game with no ticket says so, a new rating is provisional, and a deleted player stays deleted", async ({
    page,
    player,
  }) => {
    await page.route("**/api/tickets", (route) => route.abort());
    await player.open("#screen=boards");
    await player.choose("Join");
    await player.button("Leave the boards").waitFor();
    await player.start("#mode=arcade");
    await player.lose();
    await expect(page.getByRole("dialog")).toContainText("will not be listed: it began without a ticket");

    await player.open("#screen=boards");
    await page.locator("[data-name=profile]").click();
    await expect(page.locator(".profile")).toContainText("This rating is provisional");
    await player.choose("Delete me");
    await page.getByRole("dialog").getByRole("button", { name: "Delete me" }).click();
    await page.locator(".profile").waitFor({ state: "detached" });
    await page.reload();
    await player.choose("Back");
    await expect(page.getByText("Nobody is on this board yet.")).toBeVisible();
    expect(await page.evaluate(() => JSON.parse(localStorage["columnas.player"]).token)).toBeNull();
  });
});

test.describe("on a small phone, in Spanish", () => {
  test.use(PHONE);

  test("Daily's results with their par, and then the title, have every button in view", async ({
    page,
    player,
  }) => {
    await player.store({ language: "es" });
    await player.start("#mode=daily");
    await player.lose();
    await expect(page.getByRole("dialog")).toContainText(/El par del bot con estas piezas: \d/);
    await expectInView(page.getByRole("dialog").getByRole("button"));
    await player.start("#mode=classic");
    await player.drop();
    await player.press("Escape");
    await player.open();
    await expectInView(page.locator(".continue"));
    await expectInView(page.locator(".next-goal"));
    await expectInView(page.locator(".title button"));
  });

  test("a tap on the foot of the try-out well starts the trial, though the page scrolls", async ({
    page,
    player,
  }) => {
    await player.open("#screen=settings&tab=handling&lang=es");
    await player.well.evaluate((well) => well.scrollIntoView({ block: "end" }));
    const foot = await boxOf(page.locator(".foot"));
    const well = await boxOf(player.well);
    await page.touchscreen.tap(well.x + well.width / 2, Math.min(foot.y, well.y + well.height) - 8);
    await player.until("falling");
    await expect(page.locator(".trial button")).toHaveText(/Terminar/);
  });

  test("a race keeps its gap in view under a long name", async ({ page, player }) => {
    await player.open(`${raceOf("sprint")}&lang=es&by=Cometa+muy+paciente`);
    await player.until("falling");
    await expectInView(page.locator(".ghost .gap"));
    await expectInView(page.locator(".figures .clock"));
  });
});
