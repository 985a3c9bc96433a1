import puppeteer from "puppeteer-core";
import { findProgram } from "./find-program.ts";

/** Starts Firefox with an empty profile. */
export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    defaultViewport: { width: 1024, height: 640 },
  });
  const [page] = await browser.pages();
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    press: (key) => page.keyboard.press(key),
    click: (xpath) => page.click(`xpath/${xpath}`),
    close: () => browser.close(),
  };
}
