// The page's budgets, in Chromium at 1280×720 with no GPU. docs/budgets.md gives the method.
import { openBrowser } from "../../scripts/open-browser.js";
import { hostSite } from "../../tests/static-host.js";
import { frames } from "./frames.js";
import { heap } from "./heap.js";
import { idle } from "./idle.js";
import { latency } from "./latency.js";
import { size } from "./size.js";

export async function* measure() {
  const browser = await openBrowser();
  const host = await hostSite("/");
  try {
    for (const part of [size, frames, latency, idle, heap]) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
      page.setDefaultTimeout(60_000);
      yield* await part({ page, host, browser });
      await page.close();
    }
  } finally {
    await browser.close();
    await host.stop();
  }
}
