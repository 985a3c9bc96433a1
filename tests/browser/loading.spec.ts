// Most of the page is fetched on demand. A part that does not come must never leave a blank screen.
import { readdirSync } from "node:fs";
import { faultText } from "../replay/files.ts";
import { hostSite } from "../static-host.ts";
import { isKept } from "./kept.ts";
import { settle } from "./layout.ts";
import { CHAIN, expect, position, test } from "./player.ts";

const REPLAY = `#replay=${faultText("review-flash.link")}`;

/** The files that the page has fetched, by name, with no hash. */
const fetchedBy = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name.replace(/^.*\/|-[\w-]{8}(?=\.\w+$)/g, "")),
  );

test("a screen is fetched when its button has the focus, and the nearest ones once the page is quiet", async ({
  page,
  player,
}) => {
  await player.open();
  for (const name of ["records.js", "es.js"]) expect(await fetchedBy(page)).not.toContain(name);
  await player.button("Records").focus();
  await expect.poll(() => fetchedBy(page)).toContain("records.js");
  expect(await fetchedBy(page)).not.toContain("settings.js");
  await player.wait(3000);
  expect(await fetchedBy(page)).toEqual(expect.arrayContaining(["settings.js", "es.js"]));
  await player.choose("Versus");
  await expect.poll(() => fetchedBy(page)).toContain("match.js");
});

const fileNamed = (name) => new RegExp(`/assets/${name.replace(".", "-[\\w-]{8}\\.")}$`);

/** Holds back each request for this file. Gives a way to answer them, with "continue" or "abort". */
async function holdBack(page, name) {
  let answer;
  const how = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route(fileNamed(name), async (route) => route[await how]());
  return answer;
}

test("nothing is fetched ahead with no network, so a screen opens once it is back", async ({
  page,
  context,
  player,
}) => {
  await player.open();
  await settle(page);
  await page.evaluate(() => Object.defineProperty(navigator, "onLine", { value: false }));
  await context.route(/\.js$/, (route) => route.abort());
  await player.wait(3000);
  await context.unrouteAll();
  await player.choose("Settings");
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
});

test("Esc resumes a game whose pause menu is still on its way", async ({ page, player }) => {
  const answer = await holdBack(page, "pause.js");
  await player.start(position(CHAIN));
  for (const phase of ["paused", "falling"]) {
    await page.keyboard.press("Escape");
    await expect(player.well).toHaveAttribute("data-phase", phase);
  }
  answer("continue");
});

test("a screen that is slow to come says so, and has a way back", async ({ page, player }) => {
  const answer = await holdBack(page, "records.js");
  await player.open();
  await player.button("Records").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(player.playButton).toBeVisible();
  answer("continue");
});

test("lessons that come late do not replace a game that has begun", async ({ page, player }) => {
  const answer = await holdBack(page, "lesson-catalogue.js");
  await player.open();
  await player.button("New here?").click();
  await player.playButton.click();
  await player.well.waitFor();
  const address = page.url();
  answer("continue");
  await player.until("falling");
  expect(page.url()).toBe(address);
});

test("a typed name with letters that the small fonts lack is drawn in the whole font", async ({
  page,
  player,
}) => {
  const wholeFonts = async () => (await fetchedBy(page)).filter((name) => name.includes("latin"));
  // Chromium lists a font that an earlier test left in this tab's cache, even if the page does not use it.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.clearBrowserCache");
  await player.open();
  await settle(page);
  expect(await wholeFonts()).toEqual([]);

  await player.open("#screen=profile");
  await page.getByRole("textbox").fill("Zoë Šimek");
  await player.button("Save the name").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Zoë Šimek");
  await settle(page);
  const { root } = await browser.send("DOM.getDocument");
  const { nodeId } = await browser.send("DOM.querySelector", { nodeId: root.nodeId, selector: "h1" });
  await browser.send("CSS.enable");
  const { fonts } = await browser.send("CSS.getPlatformFontsForNode", { nodeId });
  expect(new Set(fonts.map(({ isCustomFont }) => isCustomFont))).toEqual(new Set([true]));
  expect(await wholeFonts()).not.toEqual([]);
});

test.describe("when a part does not load", () => {
  test.use({ allowedFault: /^Failed to load resource/ });

  /** Fails each request for this file. Gives a way to mend the connection. */
  async function cutOff(page, name) {
    const file = fileNamed(name);
    await page.route(file, (route) => route.abort());
    return () => page.unroute(file);
  }

  const expectMessage = (page) => expect(page.getByRole("alert")).toContainText("check your connection");

  async function retry(page, player, mend) {
    await expectMessage(page);
    await mend();
    await Promise.all([page.waitForEvent("load"), player.button("Try again").click()]);
  }

  test("a screen says so, Esc leads back to the game, and a retry opens it", async ({ page, player }) => {
    const mend = await cutOff(page, "settings.js");
    await player.start(position(CHAIN));
    await player.choose("Pause", "Settings");
    await expectMessage(page);
    await player.press("Escape");
    await expect(player.button("Resume")).toBeVisible();
    await player.choose("Settings");
    await retry(page, player, mend);
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  });

  test("the results say so, and a retry shows those of the same game", async ({ page, player }) => {
    const mend = await cutOff(page, "results.js");
    await player.open("#mode=arcade&level=5");
    await player.lose();
    const board = await player.read("board");
    await retry(page, player, mend);
    await expect(page.getByRole("dialog")).toContainText(/Game over.*1 of 1/);
    expect(await player.read("board")).toBe(board);
  });

  test("a link's position, a saved game and the title each say so, and a retry opens them", async ({
    page,
    player,
    address,
  }) => {
    const mendReader = await cutOff(page, "position-link.js");
    await page.goto(address + position(CHAIN));
    await retry(page, player, mendReader);
    await player.until("falling");
    await player.drop();

    const mendSaved = await cutOff(page, "saved-game.js");
    await page.reload();
    await retry(page, player, mendSaved);
    await expect(player.well).toHaveAttribute("data-phase", "paused");

    const mendTitle = await cutOff(page, "title.js");
    await page.goto(`${address}?again`);
    await retry(page, player, mendTitle);
    await expect(player.playButton).toBeVisible();
  });

  test("a replay's link says so if its reader or its styles are missing, and a retry plays it", async ({
    page,
    player,
    address,
  }) => {
    const mendReader = await cutOff(page, "replay-file.js");
    const mendStyles = await cutOff(page, "later.css");
    await page.goto(address + REPLAY);
    await retry(page, player, mendReader);
    await retry(page, player, mendStyles);
    await expect(page.locator(".timeline")).toBeVisible();
  });

  test("with no language, the page says so in both, and a retry starts it", async ({ page, player }) => {
    const mend = await cutOff(page, "en.js");
    await player.open();
    await mend();
    await player.button(/did not load.*no se ha cargado/).click();
    await expect(player.playButton).toBeVisible();
  });

  test("with no first script, the page still says what to do", async ({ page, address }) => {
    await cutOff(page, "index.js");
    await page.goto(address);
    await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    await expect(page.getByText("If the game does not start, reload the page")).toBeVisible();
  });

  test("two parts have one message, whose retry stays on the page with no connection", async ({
    page,
    player,
    address,
  }) => {
    await cutOff(page, "race.js");
    await page.goto(address + REPLAY.replace("#replay", "#race"));
    await expectMessage(page);
    await expect(page.getByRole("dialog")).toHaveCount(1);
    await page.route(address, (route) => route.abort());
    await player.button("Try again").click();
    await expect(player.button("Still no connection")).toBeVisible();
  });

  test("Watch says so if it has no bot", async ({ page, player }) => {
    await cutOff(page, "worker.js");
    await player.open("#screen=watch");
    await player.well.waitFor();
    await player.wait(100);
    await expectMessage(page);
  });

  test("the other language says so, can be given up, and comes with a retry", async ({ page, player }) => {
    const mend = await cutOff(page, "es.js");
    await player.open();
    await player.choose("Español");
    await expectMessage(page);
    await player.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await player.choose("Español");
    await retry(page, player, mend);
    await expect(player.button("Más modos")).toBeVisible();
  });

  test("a message that has paused a game gives way to the pause menu", async ({ page, player }) => {
    const answer = await holdBack(page, "es.js");
    await player.open();
    await player.button("Español").click();
    await player.playButton.click();
    await player.well.waitFor();
    answer("abort");
    await expectMessage(page);
    await player.press("Escape");
    await expect(player.button("Resume")).toBeVisible();
  });

  test.describe("and it is the sound", () => {
    test.use({ withSound: true });

    test("the game goes on, and the pause menu offers a retry", async ({ page, player }) => {
      await cutOff(page, "sound.js");
      await player.start(position(CHAIN));
      await player.drop();
      await player.press("Escape");
      await expect(page.getByRole("alert")).toContainText("The sound did not load");
      await expect(player.button("Try again")).toBeVisible();
    });
  });

  test("a screen that an update has replaced says so, and a retry brings the new one", async ({
    page,
    player,
  }) => {
    const host = await hostSite("/");
    // The page is of a release whose file has another hash, and the host no longer has that file.
    host.rewrite = (_, text) => text.replaceAll(/records-[\w-]{8}\.js/g, "records-outdated.js");
    await page.goto(host.address);
    await player.choose("Records");
    await retry(page, player, () => Object.assign(host, { rewrite: (_, text) => text }));
    await expect(page.getByRole("heading", { name: "Records" })).toBeVisible();
    await host.stop();
  });
});

test.describe("after one visit", () => {
  test.use({ withServiceWorker: true });

  test("the whole game works with no network, fonts and all", async ({ page, player }) => {
    const host = await hostSite("/games/columnas/");
    await page.goto(host.address);
    await isKept(page);
    await host.stop();

    const address = `${host.address}?from=a-friend`;
    await page.goto(`${address}#mode=arcade&seed=7`);
    await player.until("falling");
    await player.choose("Pause", "Settings", /^Back$/, "Resume");
    await player.lose();
    await player.choose("Review");
    await page.locator(".graph").waitFor();
    for (const [link, selector] of [
      ["#screen=help", ".how-to-play"],
      ["#screen=learn", "[data-name=course]"],
      ["#screen=puzzles", ".tiles"],
      ["#screen=editor", ".verdict"],
      ["#screen=records", ".records"],
      ["#screen=versus", ".ladder"],
      ["#mode=versus-cpu", ".portrait svg"],
      [REPLAY, ".timeline"],
      ["#lang=es", "text=Más modos"],
    ]) {
      await page.goto(address + link);
      await page.locator(selector).first().waitFor();
    }

    // No part is left out, whether or not it was opened above.
    const parts = readdirSync("dist/site/assets").filter((name) => /\.(js|css|svg|woff2)$/.test(name));
    const fetchAll = (names) =>
      Promise.all(names.map((name) => fetch(`assets/${name}`).then(({ ok }) => ok && name)));
    expect(await page.evaluate(fetchAll, parts)).toEqual(parts);
    const fonts = await page.evaluate(
      async () => (await Promise.all([...document.fonts].map((font) => font.load()))).length,
    );
    expect(fonts).toBe(parts.filter((name) => name.endsWith(".woff2")).length);
  });
});
