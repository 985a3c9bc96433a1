import { chromium } from "@playwright/test";
import { findBrowser } from "./find-browser.ts";

/** No GPU, so that every machine draws alike. */
export const BROWSER_ARGS = ["--disable-gpu", "--disable-quic"];

export function openBrowser() {
  return chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
}
