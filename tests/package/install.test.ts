// Installs the committed project outside the checkout, as a user would. It needs git and the npm registry.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { serve } from "../command.ts";
import { EXAMPLES } from "../manual.ts";

const scratch = mkdtempSync(join(tmpdir(), "columnas-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

const SOURCES = {
  tarball: () => join(scratch, run(".", "npm", "pack", "--silent", "--pack-destination", scratch).trim()),
  git: () => `git+${pathToFileURL(".")}`,
};

test.each(Object.keys(SOURCES))(
  "installed from %s, the package serves the game and has its types",
  async (source) => {
    const app = join(scratch, source);
    mkdirSync(app);
    writeFileSync(join(app, "package.json"), '{ "type": "module" }');
    run(app, "npm", "install", "--no-audit", "--no-fund", SOURCES[source]());

    const { address, stop } = await serve([], join(app, "node_modules/.bin/columnas"));
    try {
      const page = await (await fetch(address)).text();
      const script = await fetch(new URL(page.match(/src="(.*?)"/)[1], address));
      const code = await script.text();
      expect(code).toContain("data-board");
      expect(code).toContain("./sw.js");
    } finally {
      stop();
    }

    for (const { code, output } of EXAMPLES) {
      writeFileSync(join(app, "example.js"), code);
      expect(run(app, process.execPath, "example.js")).toBe(output);
    }
    writeFileSync(join(app, "typed.ts"), EXAMPLES[0].code);
    run(app, resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
  },
);
