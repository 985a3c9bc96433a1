// Finds the Chrome or Chromium that the browser tests run in, and gets one if there is none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

/** Where Chrome is on systems that keep it off the PATH. */
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

const NO_BROWSER = `The browser tests need Chrome or Chromium. None was found, and none could be installed.
Install one (on Debian: sudo apt-get install chromium), and put it on the PATH or name it in COLUMNAS_BROWSER.`;

const thisMachine = {
  env: process.env,
  isRoot: process.getuid?.() === 0,
  playwrightsBrowser: () => chromium.executablePath(),
  // A file can exist and still not run, such as a download without its libraries or Ubuntu's snap stub.
  // On Windows, asking for the version would open a window.
  works: (path: string) =>
    existsSync(path) && (process.platform === "win32" || spawnSync(path, ["--version"]).status === 0),
  run(command: string) {
    console.log(`Getting a browser: ${command}`);
    spawnSync(command, { shell: true, stdio: "inherit" });
  },
};

export function findBrowser({ env, isRoot, playwrightsBrowser, works, run } = thisMachine): string {
  const onPath = (name: string) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  const named = env.COLUMNAS_BROWSER;
  if (named) {
    const browser = [named, ...onPath(named)].find(works);
    if (!browser) throw new Error(`COLUMNAS_BROWSER names "${named}", which is not a browser that runs.`);
    return browser;
  }

  const look = () => [...NAMES.flatMap(onPath), ...USUAL_PLACES, playwrightsBrowser()].find(works);
  const lookAfter = (command: string) => {
    run(command);
    return look();
  };
  const browser =
    look() ??
    lookAfter("npx playwright install --no-shell chromium") ??
    (isRoot &&
      lookAfter("apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium"));
  if (!browser) throw new Error(NO_BROWSER);
  return browser;
}
