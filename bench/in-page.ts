import type { Browser, Page } from "@playwright/test";
import { openBrowser } from "../scripts/open-browser.ts";
import { type Site, serveSite } from "../scripts/serve-site.ts";
import type { Figure } from "./figure.ts";

export interface PageContext {
  readonly browser: Browser;
  readonly page: Page;
  readonly site: Site;
}

type PageBench = (context: PageContext) => Promise<Figure[]>;

/** tsx wraps named functions in calls to `__name`, so the functions that we send to the page need it there. */
const TSX_HELPER = "globalThis.__name = (target) => target;";

/** Runs each benchmark in a new 1280×720 page with empty storage. */
export async function* measureInPage(benches: readonly PageBench[]): AsyncGenerator<Figure> {
  const browser = await openBrowser();
  const site = await serveSite();
  try {
    for (const bench of benches) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
      page.setDefaultTimeout(60_000);
      await page.addInitScript(TSX_HELPER);
      yield* await bench({ browser, page, site });
      await page.close();
    }
  } finally {
    await browser.close();
    site.stop();
  }
}
