import { defineConfig } from "@playwright/test";
import { BROWSER_ARGS } from "./scripts/open-browser.ts";

/**
 * Parts of Chromium's own window that it would load for every new tab. This list replaces Playwright's, so the
 * first line repeats those of its entries that matter here.
 */
const UNUSED_FEATURES = [
  "PaintHolding,DestroyProfileOnBrowserClose,SuppressFullscreenFromUnfocusedView,MediaRouter,OptimizationHints",
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
];

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/setup.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Generous, so that a busy machine fails no test: the tests drive the game's clock themselves.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    timezoneId: "UTC",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: {
      executablePath: process.env.COLUMNAS_BROWSER,
      args: [...BROWSER_ARGS, `--disable-features=${UNUSED_FEATURES}`],
    },
  },
});
