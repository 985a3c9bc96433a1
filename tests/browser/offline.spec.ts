import { hostSite } from "../static-host.ts";
import { isKept } from "./kept.ts";
import { expect, test } from "./player.ts";

test.use({ withServiceWorker: true });

let host;
test.beforeEach(async () => {
  host = await hostSite("/games/columnas/");
});
test.afterEach(() => host.stop());

const releaseOf = (page) => page.title();

/** Puts out a release whose page has another title, and lets this tab find it. */
async function publish(page) {
  host.rewrite = (name, text) => {
    if (name === "index.html") return text.replace("<title>Columnas", "<title>Columnas, new");
    return name === "sw.js" ? text.replace(/(index\.html",revision:")\w+/, "$1new") : text;
  };
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");
}

/** Lets time pass, in which the page can ask again for a handover that the browser has dropped. */
async function takesRelease(tab) {
  // The tab may reload in the middle of either step.
  await expect(async () => {
    await tab.evaluate(() => window.clock.run(1000));
    expect(await releaseOf(tab)).toBe("Columnas, new");
  }).toPass({ intervals: [250], timeout: 15_000 });
}

test("on a static host, in a sub-folder, it asks for nothing outside that folder", async ({
  page,
  context,
  player,
}) => {
  const [requests, fonts] = [[], new Set()];
  context.on("request", (request) => requests.push(request.url()));
  page.on("request", (request) => request.resourceType() === "font" && fonts.add(request.url()));
  await page.goto(`${host.address}#mode=classic&seed=7`);
  await player.until("falling");
  await player.press("Escape");
  await player.button("Quit").click();
  await isKept(page);
  expect(page.url()).toBe(host.address);
  expect(fonts.size).toBe(3);
  expect(requests.filter((url) => !url.startsWith(host.address))).toEqual([]);
});

test.describe("on a first visit whose worker fails", () => {
  test.use({ allowedFault: /ServiceWorker/ });

  test("the game is kept once the network is back", async ({ page, player }) => {
    const failures = [];
    host.rewrite = (name, text) => (name === "sw.js" && failures.push(name) ? "cut off {" : text);
    await page.goto(host.address);
    await player.playButton.waitFor();
    await player.wait(3000);
    await expect.poll(() => failures).not.toEqual([]);
    host.rewrite = (_, text) => text;
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
    await page.evaluate(() => window.dispatchEvent(new Event("online")));
    await isKept(page);
  });
});

test("a new release waits for the end of the game", async ({ page, player }) => {
  await page.goto(`${host.address}#mode=arcade&seed=7`);
  await isKept(page);
  await publish(page);
  await player.lose();
  expect(await releaseOf(page)).toBe("Columnas");
  await player.wait(1100);
  await player.button("Menu").click();
  await takesRelease(page);
});

test("a new release takes over even if the page asks for files at that moment", async ({ page, player }) => {
  await page.goto(`${host.address}#mode=arcade&seed=7`);
  await isKept(page);
  await publish(page);
  await player.button("Pause").click();
  await page.evaluate(() => {
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = async function (message) {
      ServiceWorker.prototype.postMessage = post;
      this.postMessage(message);
      for (let count = 0; count < 50; count++) await fetch("icon.svg");
    };
  });
  await player.button("Quit").click();
  await takesRelease(page);
});

test("a tab that a hard reload has cut loose from its worker still takes the new release", async ({
  page,
  context,
  player,
}) => {
  await page.goto(`${host.address}#mode=arcade&seed=7`);
  await isKept(page);
  const other = await context.newPage();
  await other.goto(host.address);
  const reloaded = other.waitForEvent("load");
  await (await context.newCDPSession(other)).send("Page.reload", { ignoreCache: true });
  await reloaded;
  await publish(page);
  await player.button("Pause").click();
  await player.button("Quit").click();
  await takesRelease(other);
});

test("a new release also waits for a game in another tab", async ({ page, context, player }) => {
  await page.goto(`${host.address}#mode=arcade&seed=7`);
  await isKept(page);
  const other = await context.newPage();
  await other.goto(host.address);
  await publish(other);
  await other.reload();
  // A tab that is behind another gets few frames, and each click waits for some.
  await page.bringToFront();
  await player.press("Escape");
  await other.locator("main").waitFor();
  await player.wait(3000);
  await player.button("Settings").click();
  await player.button("Back").click();
  expect(await other.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe(
    "installed",
  );
  expect([await releaseOf(page), await releaseOf(other)]).toEqual(["Columnas", "Columnas"]);
  await player.button("Quit").click();
  for (const tab of [page, other]) await takesRelease(tab);
});

test("a new release is taken once the tab with the game has been closed", async ({
  page,
  context,
  player,
}) => {
  await page.goto(host.address);
  await player.playButton.waitFor();
  await isKept(page);
  const busy = await context.newPage();
  await busy.goto(`${host.address}#mode=practice&seed=7`);
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
  await publish(page);
  await busy.close();
  await takesRelease(page);
});

test("the manifest makes an app, and its icons are the sizes that it says", async ({ page }) => {
  await page.goto(host.address);
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { icons, display, start_url } = JSON.parse(data);
  expect([errors, display, new URL(start_url, url).href]).toEqual([[], "standalone", host.address]);
  const sizes = icons.map(async ({ src }) => {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  });
  expect(await Promise.all(sizes)).toEqual(icons.map(({ sizes }) => sizes));
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
});

test("with no header to help it, the policy stops an inline script and a request to another origin", async ({
  page,
}) => {
  const stranger = await hostSite("/");
  await page.goto(host.address);
  const outcome = await page.evaluate(async (address) => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    await fetch(address, { mode: "no-cors" }).catch(() => undefined);
    return window.ran;
  }, stranger.address);
  expect([outcome, [...stranger.served.keys()]]).toEqual([undefined, []]);
  await stranger.stop();
});
