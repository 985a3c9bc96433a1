import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../scripts/find-browser.ts";

const DEBIAN = join("bin", "chromium");
const CHROME = join("opt", "google-chrome");
const DOWNLOAD = join("cache", "chrome");

/** A machine with these browsers, where each installer that is listed brings one more. */
function machine({ browsers = [], installers = {}, named, isRoot = false }) {
  const ran = [];
  return {
    ran,
    isRoot,
    env: { PATH: ["bin", "opt"].join(delimiter), COLUMNAS_BROWSER: named },
    playwrightsBrowser: () => DOWNLOAD,
    works: (path) => browsers.includes(path) || ran.some((program) => installers[program] === path),
    run: (command) => ran.push(command.split(" ")[0]),
  };
}

test.each([
  ["the one that is named", { browsers: [DEBIAN, "mine"], named: "mine" }, "mine", []],
  ["a name on the PATH", { browsers: [DEBIAN, CHROME], named: "google-chrome" }, CHROME, []],
  ["one on the PATH", { browsers: [DOWNLOAD, CHROME] }, CHROME, []],
  ["an earlier download", { browsers: [DOWNLOAD] }, DOWNLOAD, []],
  ["Playwright's download", { installers: { npx: DOWNLOAD }, isRoot: true }, DOWNLOAD, ["npx"]],
  ["Debian's, as root", { installers: { "apt-get": DEBIAN }, isRoot: true }, DEBIAN, ["npx", "apt-get"]],
])("the browser tests take %s", (_, given, browser, ran) => {
  const here = machine(given);
  expect(findBrowser(here)).toBe(browser);
  expect(here.ran).toEqual(ran);
});

test("with no browser to be had, they say what to install", () => {
  const here = machine({ installers: { "apt-get": DEBIAN } });
  expect(() => findBrowser(here)).toThrow(/apt-get install chromium.*COLUMNAS_BROWSER/);
  expect(here.ran).toEqual(["npx"]);
});

test("a named browser that does not run is not passed over", () => {
  expect(() => findBrowser(machine({ browsers: [DEBIAN], named: "mine" }))).toThrow('names "mine"');
});
