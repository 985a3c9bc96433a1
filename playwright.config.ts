import { defineConfig } from "@playwright/test";
import { BROWSER_ARGS } from "./scripts/open-browser.ts";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/setup.ts",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: true,
  reporter: "list",
  // Generous, so that a busy machine fails no test: the tests drive the game's clock themselves.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.COLUMNAS_BROWSER,
      args: BROWSER_ARGS,
    },
  },
});
