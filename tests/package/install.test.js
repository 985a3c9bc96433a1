// Installs the committed project outside the checkout, as a user would. It needs git and the npm registry.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { serve } from "../command.js";

const scratch = mkdtempSync(join(tmpdir(), "columnas-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

const SOURCES = {
  tarball: () => join(scratch, run(".", "npm", "pack", "--silent", "--pack-destination", scratch).trim()),
  git: () => `git+${pathToFileURL(".")}`,
};

/** The code in the library's manual, and the output that its comments promise. */
function manualsExample() {
  const code = readFileSync("docs/library.md", "utf8").match(/```js\n(.*?)```/s)[1];
  const output = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("");
  return { code, output };
}

test.each(Object.keys(SOURCES))(
  "installed from %s, the package serves the game and has its types",
  async (source) => {
    const app = join(scratch, source);
    mkdirSync(app);
    writeFileSync(join(app, "package.json"), '{ "type": "module" }');
    run(app, "npm", "install", "--no-audit", "--no-fund", SOURCES[source]());

    const { address, stop } = await serve(join(app, "node_modules/.bin/columnas"));
    try {
      const page = await (await fetch(address)).text();
      const script = await fetch(new URL(page.match(/src="(.*?)"/)[1], address));
      expect(await script.text()).toContain("data-board");
    } finally {
      stop();
    }

    const { code, output } = manualsExample();
    writeFileSync(join(app, "example.js"), code);
    expect(run(app, process.execPath, "example.js")).toBe(output);
    writeFileSync(join(app, "typed.ts"), code);
    run(app, resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
  },
);
