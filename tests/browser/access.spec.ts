import { readFileSync } from "node:fs";
import { BACKUP, replayText } from "../replay/files.ts";
import { expectAccessible } from "./axe.ts";
import { dropGreedily } from "./greedy.ts";
import { dropFile, storeBest } from "./history.ts";
import { CHAIN, expect, PHONE, position, test } from "./player.ts";

async function inspector(page, player, settings) {
  await player.store({ lessonsOffered: true, ...settings });
  return {
    check: (selector) => expectAccessible(page, selector),
    keys: player.press,
  };
}

// Between them, these cover each language, each layout and each theme.
for (const [name, language, device, settings] of [
  ["in English", "en", {}, {}],
  [
    "in Spanish, on a phone with buttons, in high contrast",
    "es",
    PHONE,
    { touchButtons: true, highContrast: "on" },
  ],
]) {
  test.describe(name, () => {
    test.use(device);

    test("axe finds nothing in the menus, the settings or a game", async ({ page, player }) => {
      const { check, keys } = await inspector(page, player, { language, ...settings });
      await player.open();
      await check(".title");
      await keys("ArrowUp", "Enter");
      await check(".groups");
      await keys("ArrowRight");
      await check(".trial");
      await keys("ArrowRight");
      await check(".presets");
      await keys("ArrowRight");
      await check(".bindings");
      await keys("ArrowDown", "Enter");
      await check(".question");
      await keys("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
      await check(".question");
      await player.open("#screen=help");
      await check(".how-to-play");
      await player.open("#mode=nothing");
      await check(".refusal");

      await player.start("#mode=original");
      await check("[data-phase=falling]");
      await keys("Escape");
      await check(".pause");
      await player.start(position(`goal: chain 2\n${CHAIN}`));
      await check("[data-phase=falling]");
      await player.drop();
      await check(".results");
    });

    test("axe finds nothing in the records, the viewer, the review or the modes", async ({
      page,
      player,
    }) => {
      const { check, keys } = await inspector(page, player, { language, ...settings });
      await player.open();
      await player.setDate("2027-01-01");
      await dropFile(page, readFileSync(BACKUP, "utf8"));
      await check(".records .games");
      for (const sheet of [".medal-case", ".pager", ".summary", ".files"]) {
        await page.locator(".tabs :checked").press("ArrowRight");
        await check(sheet);
      }
      await dropFile(page, replayText("flash"));
      await page.locator(".timeline").waitFor();
      await keys("Space");
      await check(".timeline");
      await page.locator(".transport:last-child .icon-button").first().click();
      await check(".graph");
      await keys("Escape");
      await page.locator(".timeline").waitFor();
      await keys("Escape", "Escape");
      await check(".continue >> nth=0");
      await page.locator("[data-name=modes]").click();
      await check(".modes");
      await page.locator("[data-name=custom]").click();
      await check(".choices");
      await player.open("#screen=watch");
      await page.locator(".plans").waitFor();
      await keys("Space");
      await check(".plans");
    });

    test("axe finds nothing in versus, the puzzles or the editor", async ({ page, player }) => {
      const { check, keys } = await inspector(page, player, { language, ...settings });
      await player.open();
      await keys("ArrowDown", "ArrowDown", "Enter");
      await check(".ladder");
      await page.locator(".mode button").last().click();
      await check(".places");
      await keys("Enter", "Enter");
      await player.until("falling");
      await check(".arena [data-phase=falling] >> nth=0");

      await player.open("#");
      await page.locator("[data-name=learn]").click();
      await check(".modes");
      await page.locator("[data-name=puzzles]").click();
      await check(".tiles >> nth=0");
      await keys("Enter");
      await check(".lesson");
      await keys("Escape", "ArrowDown", "ArrowDown", "Enter");
      await page.locator(".puzzles .foot button").first().click();
      await check(".verdict");
      await page.locator(".editor .button-row").last().locator("button").nth(1).click();
      await check("textarea");
    });
  });
}

test("a screen reader hears chains, danger, records and results", async ({ page, player }) => {
  const log = page.getByRole("log");
  await storeBest(page, player, "arcade.5", 20_001);
  await player.start(position(CHAIN));
  await player.drop();
  await expect(log).toHaveText("Chain of 2, 90 points.");
  await player.press("Escape");
  await player.button("Español").click();
  await expect(log).toBeEmpty();
  await player.button("English").click();

  await player.start(position("goal: clear\npieces: RRR"));
  await player.drop();
  await expect(log).toHaveText(/^Solved! \d+ points\.$/);

  await player.start("#mode=arcade&level=5");
  await player.drop();
  await expect(log).toHaveText("A new best!");
  await expect(page.locator(".banner")).toHaveText("A new best!");
  await player.lose();
  await expect(log).toHaveText(/A stack is near the rim\..*Game over: [\d,]+ points\.A new best!$/);
  await expect(page.getByRole("dialog")).toHaveAccessibleDescription(
    /^Score [\d,]+ A new best! Bronze: not yet Bronze takes [\d,]+ more points Level 5/,
  );
});

test("a screen reader hears the time of a cleared Flash", async ({ page, player }) => {
  await player.start("#mode=flash&rows=2&seed=4");
  while ((await player.read("phase")) !== "over") await dropGreedily(player);
  await expect(page.getByRole("log")).toContainText(/Cleared! 0:\d\d\.\d\d\./);
});

test("whatever Tab reaches shows that it has the focus", async ({ page, player }) => {
  const unmarked = () => {
    const focused = document.activeElement;
    const marks = [focused, focused.closest(".mode, [data-row]"), focused.closest(".options div")];
    const isMarked = (mark) =>
      mark && getComputedStyle(mark).outlineStyle !== "none" && getComputedStyle(mark).outlineWidth !== "0px";
    return marks.some(isMarked) ? [] : [focused.outerHTML];
  };
  async function tabThrough(stops) {
    for (let stop = 0; stop < stops; stop++) {
      await page.keyboard.press("Tab");
      expect(await page.evaluate(unmarked)).toEqual([]);
    }
  }
  await player.open();
  await tabThrough(10);
  await player.button("Settings").click();
  await page.getByRole("radio", { name: "General" }).focus();
  await tabThrough(10);
  await page.getByRole("radio", { name: "Handling" }).click();
  await tabThrough(9);
  await page.getByRole("radio", { name: "Keyboard" }).click();
  await tabThrough(22);
});

test("the focus goes to the well for play, and cannot go behind a dialog", async ({ page, player }) => {
  await player.start(position(CHAIN));
  await expect(player.well).toBeFocused();
  await player.press("Escape");
  await player.well.focus();
  await expect(page.getByRole("dialog").getByRole("button", { name: "Resume" })).toBeFocused();
  await player.press("Enter");
  await expect(player.well).toBeFocused();
});
