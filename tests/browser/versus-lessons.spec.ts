// The lessons have rules of their own, so they also show an attack's drama with no long match before it.
import { expectAccessible } from "./axe.ts";
import { boxesOf, boxOf } from "./layout.ts";
import { expect, test } from "./player.ts";

async function startLesson(player, name) {
  await player.open("#screen=versus");
  await player.button(`Lesson: ${name}`).click();
  await player.until("falling");
}

const waitFor = (player, locator) => player.waitUntil(() => locator.count(), 100);

test("in Blocking, an attack flies over, is stamped as blocked, and the rest flies back", async ({
  page,
  player,
}) => {
  const flight = page.locator(".flight");
  await startLesson(player, "Blocking");
  await expect(page.locator(".lesson")).toContainText("attack before the rows rise");
  await player.press("Enter");
  await waitFor(player, flight);
  await expect(flight).toHaveText("6");
  const [own, rival] = await boxesOf(page.getByTestId("well"));
  const { x: from } = await boxOf(flight);
  await player.wait(100);
  const { x: to } = await boxOf(flight);
  expect([own.x < to, to < from, from < rival.right]).toEqual([true, true, true]);

  await waitFor(player, page.locator(".coming"));
  const warning = await boxOf(page.locator(".coming"));
  expect(warning.bottom).toBeLessThanOrEqual((await boxOf(page.locator(".lesson"))).top);
  await player.press("KeyX");
  await expect(page.locator(".blocked")).toHaveText("Blocked 6");
  await expect(flight).toHaveAttribute("data-from", "0");
  await waitFor(player, page.locator(".coming"));
  await expect(page.locator(".portrait")).toHaveAttribute("data-mood", "worried");
  await player.until("over");
  await expect(page.locator(".portrait")).toHaveAttribute("data-mood", "lost");
  await expect(page.getByRole("dialog")).toContainText("Attack also defends.");
  await expectAccessible(page, ".results");
  await player.wait(1100);
  await player.press("Enter");
  await expect(page.locator(".lesson")).toContainText("Saving up.");
});

test("in Saving up, the meter shows what each charge would add, and four at once win", async ({
  page,
  player,
}) => {
  await startLesson(player, "Saving up");
  for (const [gain, rows] of [
    ["+1", "1"],
    ["+1", "2"],
    ["+2", "4"],
    ["+2", "6"],
  ]) {
    await expect(page.locator(".next-charge").first()).toHaveText(gain);
    await player.drop();
    await expect(page.locator(".attack strong")).toHaveText(rows);
  }
  await player.press("KeyX");
  await player.until("over");
  await expect(page.getByRole("dialog")).toContainText("Saving pays.");
  await player.open("?again#screen=versus");
  await expect(player.button("Lesson: Saving up").locator("svg")).toBeVisible();
  await expect(player.button("Caracol")).not.toContainText("Beaten");
});
