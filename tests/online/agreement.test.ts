import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { tempFolder } from "../command.ts";

const MATCHES = 1000;
const BATCH = 250;

let playDisturbedMatch;

// Vitest reads each imported name through a getter, which doubles the cost of a tick. One bundle has no imports.
beforeAll(async () => {
  const outDir = tempFolder();
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    ssr: { noExternal: true },
    build: {
      outDir,
      ssr: fileURLToPath(new URL("disturbed-match.ts", import.meta.url)),
      rolldownOptions: { output: { entryFileNames: "bundle.mjs" } },
    },
  });
  ({ playDisturbedMatch } = await import(join(outDir, "bundle.mjs")));
  rmSync(outDir, { recursive: true });
}, 60_000);

test.each(Array.from({ length: MATCHES / BATCH }, (_, batch) => batch * BATCH))(
  "both pages and the server agree on 250 matches from seed %i, through delay, jitter, stalls and reconnections",
  async (first) => {
    let attacks = 0;
    for (let seed = first; seed < first + BATCH; seed++) {
      const { stored, desyncs, views } = await playDisturbedMatch(seed);
      expect([stored.length, desyncs], `seed ${seed}`).toEqual([1, 0]);
      const [{ ok, isForfeit, ticks, hash, places }] = stored;
      expect({ ok, isForfeit, views }, `seed ${seed}`).toEqual({
        ok: true,
        isForfeit: false,
        views: Array(4).fill({ ticks, hash, places, refusals: [] }),
      });
      attacks += stored[0].attacks;
    }
    expect(attacks).toBeGreaterThan(BATCH / 4);
  },
  240_000,
);
