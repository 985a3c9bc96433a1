import { rowsForCharges } from "../../src/engine/meter.ts";
import { VERSUS } from "../../src/modes/base-rules.ts";
import { columnas } from "../command.ts";
import { expectAccessible } from "./axe.ts";
import { dropGreedily, greedyKeys } from "./greedy.ts";
import { downloaded, expectGames } from "./history.ts";
import { boxesOf, boxOf, expectInView } from "./layout.ts";
import { plugIn } from "./pad.ts";
import { expect, PHONE, test } from "./player.ts";

const msOf = (ticks) => (ticks * 1000) / 60;

const both = (page, name) =>
  page.getByTestId("well").evaluateAll((wells, name) => wells.map((well) => well.dataset[name]), name);
const columns = async (page) => (await both(page, "piece")).map((piece) => Number(piece.split("@")[1]));

/** The first player plays well until the meter pays for a row. */
async function fillMeter(page, player) {
  while (!(await page.locator(".attack.ready").count())) await dropGreedily(player);
}

const meterOf = (page) =>
  page
    .getByRole("meter")
    .first()
    .evaluate(({ value, parentElement: { style } }) => ({
      value,
      filled: Number.parseFloat(style.getPropertyValue("--filled")),
      ready: Number.parseFloat(style.getPropertyValue("--ready")),
    }));

async function pressUntilResults(page, player, key) {
  while (!(await page.getByRole("dialog").count())) {
    await page.keyboard.press(key);
    await player.skim(240);
  }
  await player.skim(1100);
}

async function join(page, player) {
  await player.open();
  await player.button("Versus").click();
  await player.button("Same screen").click();
  await page.locator(".places").waitFor();
}

test("two players share a keyboard for a whole match, whose replay verifies; one key starts the rematch", async ({
  page,
  player,
}) => {
  await player.start("#mode=versus-local&seed=7");
  const [right, left] = await boxesOf(page.getByTestId("well"));
  expect(right.x).toBeGreaterThan(left.x);
  await player.press("KeyA", "KeyA", "ArrowRight");
  expect(await columns(page)).toEqual([5, 2]);

  await fillMeter(page, player);
  await expect(page.locator(".call-to-attack")).toHaveText("Attack ready! Press .");
  const [call, well] = [await boxOf(page.locator(".call-to-attack")), await boxOf(player.well)];
  // Pieces enter in the fourth column of six.
  expect(call.x + call.width).toBeLessThanOrEqual(well.x + well.width / 2);
  const rows = await page.locator(".attack.ready strong").textContent();
  await player.press("Period");
  await player.wait(msOf(VERSUS.flight));
  await expect(page.locator(".coming")).toHaveText(`▲ ${rows}`);
  // No stack stands above the rim, so none can hide the warning there.
  const [warning, lanes] = [await boxOf(page.locator(".coming")), await boxOf(page.locator(".lanes").last())];
  expect(warning.bottom).toBeLessThanOrEqual(lanes.top);
  await expect(page.getByRole("log")).toHaveText(
    new RegExp(`Player 1: Attack ready: ${rows} rows?\\..*Player 2: ${rows} rows? coming!$`),
  );
  await expect(page.locator(".call-to-attack")).toHaveCount(0);
  await player.wait(msOf(VERSUS.warning) + 50);
  expect((await both(page, "board"))[1]).toMatch(/======$/);

  await pressUntilResults(page, player, "Space");
  await expect(page.getByRole("dialog")).toContainText(
    new RegExp(
      `Player 1 wins.*2 – 0Player 1Player 2.*Rows sent${rows} – 0Rows blocked0 – 0Attack a minute[\\d.]+ – 0Pieces a second.*Longest chain`,
    ),
  );
  await expect(page.locator(".floors [data-well='1']")).toHaveAttribute("d", new RegExp(`V-${rows}H`));
  await expectAccessible(page, ".results");
  await expect(page.getByRole("log").locator("p").last()).toHaveText("Player 1 wins");
  await expect(player.button("Rematch")).toBeFocused();
  const boards = (await both(page, "board")).map((board) => board.split("/").filter(Boolean));
  const input = await downloaded(page, page.getByTestId("save-replay"));
  expect(JSON.parse(columnas(["verify", "--json", "-"], { input }).stdout)).toMatchObject({
    ok: true,
    board: boards[0],
    match: { wins: [2, 0], places: [1, 2], boards },
  });
  await expectGames(page, [{ mode: "versus-local", ending: "won", wins: [2, 0] }]);

  await player.button("Review").click();
  await player.button("Player 2").click();
  await expect(page.locator(".graph span.round")).toHaveText(["Round 1", "Round 2"]);
  await expect(page.locator(".graph path.crush")).toHaveAttribute("d", /V\d\d\D/);
  await player.button(/^Back$/).click();
  await player.button("Rematch").focus();
  await player.skim(1100);
  await player.press("Enter");
  expect(await both(page, "phase")).toEqual(["ready", "ready"]);
});

test("a match's clock runs, and its meter fills and is spent", async ({ page, player }) => {
  await player.start("#mode=versus-local&seed=7");
  await player.wait(2100);
  await expect(page.getByRole("timer")).toHaveText("0:02");
  expect(await meterOf(page)).toEqual({ value: 0, filled: 0, ready: 0 });

  await fillMeter(page, player);
  const { meterHolds, rowCost } = VERSUS;
  const { value, ...shown } = await meterOf(page);
  const [charges, rest] = [Math.floor(value / rowCost), value % rowCost];
  expect(shown).toEqual({ filled: value / meterHolds, ready: charges });
  await player.press("Period");
  expect(await meterOf(page)).toEqual({ value: rest, filled: rest / meterHolds, ready: 0 });
  await expect(page.locator(".next-charge").first()).toHaveText(`+${rowsForCharges(VERSUS, 1)}`);
});

test("the computer plays and wins; the match survives a reload, and is in the history and the viewer", async ({
  page,
  player,
}) => {
  await player.start("#mode=versus-cpu&skill=4&seed=7");
  const bubble = page.locator(".host .bubble");
  await expect(bubble).toHaveText("Good foundations first, if you please.");
  for (const [width, height] of [
    [390, 844],
    [360, 640],
    [844, 390],
    [1024, 768],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await expectInView(page.locator(".bubble, .portrait"));
    const overlap = (one, other) =>
      one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
    await expect
      .poll(async () => {
        const wells = await boxesOf(page.locator(".well-box"));
        const boxes = await boxesOf(page.locator(".bubble, .portrait"));
        return boxes.filter((box) => wells.some((well) => overlap(box, well)));
      })
      .toEqual([]);
  }
  await player.waitUntil(async () => (await both(page, "board"))[1] !== "", 200);
  await player.drop();
  await player.press("Escape");
  await expect(bubble).toHaveCount(0);
  const boards = await both(page, "board");
  await expectGames(page, [
    { pieces: 1, seats: [{ kind: "person" }, { kind: "computer", well: 1, rung: 4 }] },
  ]);
  await page.reload();
  await player.button("Resume").click();
  expect(await both(page, "board")).toEqual(boards);

  await pressUntilResults(page, player, "Enter");
  await expect(page.getByRole("heading", { name: "Giralda wins" })).toBeVisible();
  await expect(page.locator(".results .portrait")).toHaveAttribute("data-mood", "won");
  await expect(page.locator(".results .bubble")).toHaveText("A fine try. Do come up for the view.");
  const time = await page.getByRole("dialog").locator("dd").last().textContent();
  await player.button("Menu").click();
  await player.button("Records").click();
  await page.getByRole("radio", { name: "Recent" }).click();
  await player.button("Watch: Against Giralda, 0–2").click();
  await page.getByRole("slider").press("End");
  await expect(page.locator(".ending")).toHaveText(["Round lost", "Round won"]);
  await expect(bubble).toHaveText("A fine try. Do come up for the view.");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", time);
});

test("beating an opponent leads up the ladder, which is kept", async ({ page, player }) => {
  // Small, so that a long match is quick to draw.
  await page.setViewportSize({ width: 320, height: 320 });
  // With no answer from its search, the computer lets every piece fall where it enters.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => undefined;
    Math.random = () => 0.5;
  });
  await player.open();
  await player.button("Versus").click();
  await player.button("Caracol").click();
  while (!(await page.getByRole("dialog").count())) {
    if ((await player.read("phase")) === "falling") {
      await player.rush(...(await greedyKeys(player)), "Enter", "KeyX");
    }
    await player.skim(1000);
  }
  await expect(player.button("Next: Chispa")).toBeFocused();
  await expectGames(page, [{ ending: "won" }]);
  await player.open("?again");
  await player.button("Versus").click();
  await expect(player.button("Caracol")).toContainText("Beaten");
  await expect(player.button("Chispa")).toContainText("Next on the ladder");
});

test("a computer whose code does not load stops the match, and says so", async ({ page, player }) => {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = function () {
      queueMicrotask(() => this.dispatchEvent(new Event("error")));
    };
  });
  await player.open("#mode=versus-cpu");
  await player.until("paused");
  await expect(page.getByRole("alert")).toContainText("The bot did not load");
});

test("two pads join with their own buttons and a handicap; unplugging one pauses, and it can come back", async ({
  page,
  player,
}) => {
  await player.store({ secondPad: { left: ["Button4"] } });
  await join(page, player);
  const [first, second] = [await plugIn(page, player), await plugIn(page, player, { index: 2 })];
  await first.press("A");
  await second.press("A");
  await expect(page.getByRole("status")).toHaveText(Array(2).fill("✓ Ready, on a gamepad"));
  await page.getByRole("region", { name: "Player 2" }).getByRole("slider").fill("2");
  await first.press("A");
  await player.until("falling");
  await first.press("Right");
  await second.press("LB", "Left");
  expect([await columns(page), await both(page, "board")]).toEqual([
    [5, 3],
    ["", "======/======"],
  ]);

  await second.unplug();
  await expect(page.getByRole("alert")).toContainText("disconnected");
  await player.press("Escape", "KeyA");
  const again = await plugIn(page, player, { index: 3 });
  await again.press("LB");
  expect(await columns(page)).toEqual([5, 1]);
});

test("a pad that joined first moves over for the arrow keys", async ({ page, player }) => {
  await join(page, player);
  const pad = await plugIn(page, player);
  await pad.press("A");
  await player.press("Enter");
  await expect(page.getByRole("status")).toHaveText([/gamepad/, /keyboard/]);
  await player.press("Enter");
  await player.until("falling");
  await pad.press("Left");
  expect(await columns(page)).toEqual([4, 3]);
});

test("one player cannot take the other's key unawares", async ({ page, player }) => {
  await player.open();
  await player.button("Settings").click();
  await page.getByRole("radio", { name: "For two" }).click();
  await player.button("Player 2 · Attack: E").click();
  await player.press("Period");
  await expect(page.getByRole("status")).toContainText("“Player 1 · Attack”, which has E in exchange");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("your well is large and the computer's small, and a button attacks", async ({ page, player }) => {
    await player.start("#mode=versus-cpu&seed=7");
    const [own, other] = await boxesOf(page.getByTestId("well"));
    expect([own.height > 500, other.height < own.height / 2]).toEqual([true, true]);
    const attack = await boxOf(player.button("Attack"));
    expect([attack.x >= own.x + own.width, attack.y >= other.y + other.height, attack.height >= 44]).toEqual([
      true,
      true,
      true,
    ]);

    await fillMeter(page, player);
    await player.button("Attack").tap();
    await player.wait(48);
    await expect(page.locator(".attack.ready")).toHaveCount(0);
    expect(await page.evaluate(() => JSON.parse(localStorage["columnas.settings"]).hasAttacked)).toBe(true);
  });
});

test.describe("on a phone, for two", () => {
  test.use(PHONE);

  test("each half of the screen plays its own well", async ({ page, player }) => {
    await player.start("#mode=versus-local&seed=7");
    const [first, second] = await both(page, "piece");
    const [, left] = await boxesOf(page.getByTestId("well"));
    await page.touchscreen.tap(left.x + left.width / 2, left.y + left.height / 2);
    await player.wait(48);
    expect(await both(page, "piece")).toEqual([first, `${second.slice(1, 3)}${second[0]}@4`]);
  });
});
