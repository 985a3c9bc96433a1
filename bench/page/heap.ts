import type { CDPSession } from "@playwright/test";
import type { Figure } from "../figure.ts";
import type { PageContext } from "../in-page.ts";
import { openTitle } from "../navigation.ts";
import { installFakeFrames, installPlayer, playGames } from "./autoplay.ts";

/** Enough to reach about level 11 before the top-out. */
const PIECES = 150;

/** `nodes` is a flat table, with one number for each of `node_fields` in each row. */
interface HeapSnapshot {
  readonly nodes: number[];
  readonly snapshot: { readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] } };
}

/** The heap's machine code. It grows as the JIT compiles more of the game, which is not a leak. */
async function compiledBytes(devtools: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", keep);

  const { nodes, snapshot }: HeapSnapshot = JSON.parse(chunks.join(""));
  const fields = snapshot.meta.node_fields;
  const code = snapshot.meta.node_types[0].indexOf("code");
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (nodes[node + fields.indexOf("type")] === code)
      bytes += nodes[node + fields.indexOf("self_size")] ?? 0;
  }
  return bytes;
}

export async function heap(context: PageContext): Promise<Figure[]> {
  const { page } = context;
  const devtools = await page.context().newCDPSession(page);
  async function heapAfter(games: number) {
    await page.evaluate(playGames, { games, pieces: PIECES });
    for (let times = 0; times < 3; times++) await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return {
      dom: nodes + jsEventListeners,
      whole: usedSize,
      data: usedSize - (await compiledBytes(devtools)),
    };
  }

  await page.addInitScript(installFakeFrames);
  await page.addInitScript(installPlayer);
  // Scenes differ in size, so both measurements must be taken in the same one.
  await page.addInitScript(() => localStorage.setItem("columnas.settings", '{"version":1,"scene":6}'));
  await openTitle(context);
  const early = await heapAfter(5);
  const late = await heapAfter(95);
  const growth = (part: keyof typeof early) => 100 * (late[part] / early[part] - 1);
  return [
    {
      key: "heapGrowthPercent",
      label: "growth of the heap from game 5 to game 100",
      value: growth("whole"),
      unit: "%",
      max: 10,
    },
    {
      key: "dataGrowthPercent",
      label: "  without the browser's compiled code",
      value: growth("data"),
      unit: "%",
      max: 10,
    },
    {
      key: "domGrowthPercent",
      label: "  of DOM nodes and listeners",
      value: growth("dom"),
      unit: "%",
      max: 10,
    },
    { key: "heapKb", label: "  the whole heap after game 100", value: late.whole / 1000, unit: "kB" },
  ];
}
