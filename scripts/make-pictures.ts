// `npm run pictures` remakes the pictures that are kept in git: the app's icons and the README's screenshots.
import { openBrowser } from "./open-browser.ts";
import { makeIcon } from "./pictures/icon.ts";
import { makeScreenshot } from "./pictures/screenshot.ts";
import { serveSite } from "./serve-site.ts";

const DESKTOP = { viewport: { width: 1280, height: 720 }, locale: "en" };
const PHONE = {
  viewport: { width: 390, height: 760 },
  locale: "es",
  isMobile: true,
  hasTouch: true,
  deviceScaleFactor: 1.5,
};

const browser = await openBrowser();
const site = await serveSite();
try {
  await makeIcon(browser, "icon-192", 192);
  await makeIcon(browser, "icon-512", 512);
  await makeIcon(browser, "icon-maskable", 512, { maskable: true });
  await makeScreenshot(await browser.newPage(DESKTOP), site.url, "desktop", 4, 1000);
  await makeScreenshot(await browser.newPage(PHONE), site.url, "phone", 1, 1090);
} finally {
  await browser.close();
  site.stop();
}
