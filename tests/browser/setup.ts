import { findBrowser } from "../../scripts/find-browser.ts";

/** Runs once, before the workers start. They read the choice from the environment. */
export default function chooseBrowser() {
  process.env.COLUMNAS_BROWSER = findBrowser();
  console.log(`Testing in ${process.env.COLUMNAS_BROWSER}`);
}
