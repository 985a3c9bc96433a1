import { existsSync } from "node:fs";
import { findBrowser } from "../../scripts/find-browser.ts";

/** Debian's Chromium without its window. The tests take about a quarter less processor time in it. */
const HEADLESS_SHELL = "/usr/bin/chromium-headless-shell";

/** Runs once, before the workers start. They read the choice from the environment. */
export default function chooseBrowser() {
  if (existsSync(HEADLESS_SHELL)) process.env.COLUMNAS_BROWSER ||= HEADLESS_SHELL;
  process.env.COLUMNAS_BROWSER = findBrowser();
  console.log(`Testing in ${process.env.COLUMNAS_BROWSER}`);
}
