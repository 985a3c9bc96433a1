import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";

const PUBLIC = "src/web/public";

/** Renders icon.svg as a PNG beside it. */
export async function makeIcon(browser: Browser, name: string, side: number, { maskable = false } = {}) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  // The system cuts its own shape out of a maskable icon, so it needs a margin and an opaque background.
  const style = maskable ? "margin: 9%; background: #171a4a" : "margin: 0";
  await page.setContent(
    `<body style="${style}; line-height: 0">${readFileSync(`${PUBLIC}/icon.svg`, "utf8")}`,
  );
  await page.screenshot({ path: `${PUBLIC}/${name}.png`, omitBackground: !maskable });
}
