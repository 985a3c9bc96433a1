// Opening a tab costs more than most tests do, so each worker keeps its tabs and empties them between tests.
import { test as base } from "@playwright/test";

/** Runs in the page. Leaves out what is slow, unless the test is about it. */
export function trimPage({ withSound, withServiceWorker, withPainting }) {
  // A transparent page is laid out and takes input as usual, but it is not painted.
  const transparent = new CSSStyleSheet();
  transparent.replaceSync("html { opacity: 0 }");
  window.setPainting = (isOn) => {
    document.adoptedStyleSheets = isOn ? [] : [transparent];
  };
  window.setPainting(withPainting);
  // The game's drawing code runs, but its canvases stay empty until a test asks for them.
  window.drawsCanvases ||= withPainting;
  for (const method of ["drawImage", "fill", "stroke", "fillRect", "fillText"]) {
    const real = CanvasRenderingContext2D.prototype[method];
    CanvasRenderingContext2D.prototype[method] = function (...args) {
      // The browser throws at a picture of no size, and the test must hear of that.
      if (window.drawsCanvases || args[0]?.width === 0 || args[0]?.height === 0) real.apply(this, args);
    };
  }
  if (!withSound) delete window.AudioContext;
  if (!withServiceWorker) delete Navigator.prototype.serviceWorker;
  for (const start of ["animationstart", "transitionrun"]) {
    addEventListener(start, () => {
      for (const animation of document.getAnimations())
        if (animation.effect.getTiming().iterations < Infinity) animation.finish();
    });
  }
}

const setPainting = (page, isOn) => page.evaluate((isOn) => window.setPainting(isOn), isOn);

async function attachScreenshots(context, testInfo) {
  for (const [index, page] of context.pages().entries()) {
    const path = testInfo.outputPath(`tab-${index + 1}.png`);
    await setPainting(page, true);
    await page.screenshot({ path });
    await testInfo.attach("screenshot", { path });
  }
}

/** Calls `note` with the first argument and the result of each call of a method. */
function spyOn(owner, method, note) {
  const real = owner[method].bind(owner);
  owner[method] = async (...args) => {
    const result = await real(...args);
    note(args[0], result);
    return result;
  };
}

async function openTab(browser, options) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const origins = new Set();
  context.on("framenavigated", (frame) => origins.add(new URL(frame.url() || "about:blank").origin));

  const undos = [];
  for (const owner of [context, page])
    spyOn(owner, "addInitScript", (_, script) => undos.push(() => script.dispose()));
  spyOn(page.keyboard, "down", (key) => undos.push(() => page.keyboard.up(key)));
  spyOn(context, "newCDPSession", (target, session) =>
    undos.push(() => target.isClosed() || session.detach()),
  );

  async function empty() {
    for (const other of context.pages()) if (other !== page) await other.close();
    await Promise.all(undos.splice(0).map((undo) => undo()));
    // A blank page that the game opens keeps the game's origin, so it can clear the tab's own storage.
    await Promise.all([page.waitForURL("about:blank"), page.evaluate(() => location.replace("about:blank"))]);
    await page.evaluate(() => origin === "null" || sessionStorage.clear());
    origins.delete("null");
    await Promise.all([
      ...[...origins].map((origin) =>
        devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" }),
      ),
      devtools.send("Page.resetNavigationHistory"),
      page.unrouteAll(),
      context.unrouteAll(),
      page.mouse.move(-1, -1),
    ]);
    origins.clear();
  }

  return { page, empty };
}

export const test = base.extend({
  withSound: [false, { option: true }],
  withServiceWorker: [false, { option: true }],
  withPainting: [false, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  tabs: [({}, use) => use(new Map()), { scope: "worker" }],

  page: async (
    { browser, tabs, _combinedContextOptions, withSound, withServiceWorker, withPainting },
    use,
    testInfo,
  ) => {
    // Tests share a tab if their options differ only in the size of the window.
    const { viewport, ...options } = _combinedContextOptions;
    const key = JSON.stringify(options);
    const tab = tabs.get(key) ?? (await openTab(browser, _combinedContextOptions));
    const { page } = tab;
    tabs.delete(key);
    const { colorScheme = "light", reducedMotion = "no-preference" } = options;
    const { contrast = "no-preference", forcedColors = "none" } = options;
    await Promise.all([
      page.setViewportSize(viewport),
      page.emulateMedia({ colorScheme, reducedMotion, contrast, forcedColors }),
      page.context().addInitScript(trimPage, { withSound, withServiceWorker, withPainting }),
    ]);
    await use(page);
    if (testInfo.status !== testInfo.expectedStatus) await attachScreenshots(page.context(), testInfo);
    if (page.isClosed()) return page.context().close();
    await tab.empty();
    tabs.set(key, tab);
  },

  context: ({ page }, use) => use(page.context()),
});
