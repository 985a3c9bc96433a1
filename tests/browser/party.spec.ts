import { parseReplayFile } from "../../src/formats/replay-file.ts";
import { expectAccessible } from "./axe.ts";
import { downloaded, expectGames } from "./history.ts";
import { boxOf } from "./layout.ts";
import { plugIn } from "./pad.ts";
import { expect, PHONE, test } from "./player.ts";

const PARTY = "#mode=party&players=5&seed=7&skill=1";

const inRole = (page, role) => page.locator(`.seat[data-role=${role}]`);
const columnsOf = (page) =>
  page.getByTestId("well").evaluateAll((wells) => wells.map(({ dataset }) => dataset.piece.at(-1)));

async function goOut(page, player) {
  await player.lose();
  await expect(page.locator(".placed").first()).toHaveText("5th");
  await page.getByTestId("outcome").waitFor({ state: "attached" });
  await player.skim(2500);
}

test("going out gives the results at once, with the rest in the replay, and a rematch keeps the tally", async ({
  page,
  player,
}) => {
  await player.start(PARTY);
  await expect(page.getByTestId("well")).toHaveCount(5);
  await expect(inRole(page, "target")).toContainText(/Caracol \d.*You attack/);
  await expect(inRole(page, "attacker")).toContainText(/Caracol \d.*Attacks you/);
  await player.drop();
  await page.reload();
  await player.until("paused");
  await player.choose("Resume");

  await goOut(page, player);
  const outcome = page.getByTestId("outcome");
  await expect(outcome).toHaveAttribute("data-outcome", "lost");
  await expect(outcome).toHaveAttribute("data-place", "5");
  await expect(page.locator(".podium div")).toHaveText([/Caracol \d1st/, /Caracol \d2nd/, /Caracol \d3rd/]);
  await expectAccessible(page, ".results");
  const { result } = parseReplayFile(await downloaded(page, page.getByTestId("save-replay")));
  expect([result.match.places[0], Math.min(...result.match.places)]).toEqual([5, 1]);
  await expectGames(page, [{ mode: "party", place: 5 }]);

  await player.choose("Rematch");
  await goOut(page, player);
  await expect(outcome).toContainText("the last 2 parties");
  await player.open("?again#screen=records&tab=recent");
  await expect(page.locator(".game-row").first()).toContainText("Party5th of 5");
});

test("two on the keyboard and one on a pad each steer their own well", async ({ page, player }) => {
  await player.open("#screen=join");
  await page.getByRole("radio", { name: "4" }).check();
  await player.press("Comma");
  await player.press("KeyW");
  const pad = await plugIn(page, player);
  await pad.press("X");
  await expect(page.locator(".party-seat")).toContainText(["keyboard", "keyboard", "gamepad", "Granada"]);
  await expectAccessible(page, ".join");
  await player.choose("Start");
  await player.until("falling");
  await player.press("ArrowRight", "KeyA");
  await pad.press("Left", "Left");
  expect((await columnsOf(page)).slice(0, 3)).toEqual(["5", "3", "2"]);
  await expect(page.getByRole("region", { name: "Player 3" })).toContainText(/Attacked by .+Attacks /);
  const wells = page.getByTestId("well");
  expect((await boxOf(wells.nth(1))).right).toBeLessThan((await boxOf(wells.first())).x);

  await page.setViewportSize({ width: 390, height: 844 });
  const rivals = page.locator(".rival:visible");
  await expect(rivals.first()).toHaveText(/^From /);
  const cut = await rivals.evaluateAll(
    (lines) => lines.filter((line) => line.scrollWidth > line.clientWidth).length,
  );
  expect(cut).toBe(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the player's well is large, with its two neighbours beside it and the others small", async ({
    page,
    player,
  }) => {
    await player.start(`${PARTY}&lang=es`);
    const [own, target, attacker, other] = await Promise.all(
      ["own", "target", "attacker", "afterTarget"].map((area) =>
        boxOf(page.locator(`[data-area=${area}] .well`)),
      ),
    );
    expect(own.width).toBeGreaterThan(2.5 * target.width);
    expect(other.width).toBeLessThan(target.width);
    expect(Math.min(target.x, attacker.x)).toBeGreaterThan(own.right);
    for (const part of await page.locator(".well, .meter, .role, .attack").all())
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});
