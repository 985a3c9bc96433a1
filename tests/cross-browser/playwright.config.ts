// Playwright only runs these tests. Each starts its own browser.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 30_000 },
});
