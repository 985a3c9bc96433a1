import { openBrowser } from "../scripts/open-browser.ts";
import { hostSite } from "../tests/static-host.ts";

/** Gives each part a new page of Chromium, at 1280×720 with no GPU, and yields the figures that it returns. */
export async function* measureInPage(parts) {
  const browser = await openBrowser();
  const host = await hostSite("/");
  try {
    for (const part of parts) {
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
