import { addPlayer, playGames, takeOverFrames } from "./games.js";
import { settle } from "./waiting.js";

/** Enough to reach about level 11 before the top-out. */
const PIECES = 150;

/** The bytes of machine code and its tables, which the browser goes on making as more of the game's code runs hot. */
async function compiledBytes(browser) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  browser.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await browser.send("HeapProfiler.takeHeapSnapshot");
  browser.off("HeapProfiler.addHeapSnapshotChunk", keep);

  const { nodes, snapshot } = JSON.parse(chunks.join(""));
  const fields = snapshot.meta.node_fields;
  const code = snapshot.meta.node_types[0].indexOf("code");
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (nodes[node + fields.indexOf("type")] === code) bytes += nodes[node + fields.indexOf("self_size")];
  }
  return bytes;
}

export async function heap({ page, host }) {
  const browser = await page.context().newCDPSession(page);
  async function heapAfter(games) {
    await page.evaluate(playGames, { games, pieces: PIECES });
    for (let times = 0; times < 3; times++) await browser.send("HeapProfiler.collectGarbage");
    const { usedSize } = await browser.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
    return {
      dom: nodes + jsEventListeners,
      whole: usedSize,
      data: usedSize - (await compiledBytes(browser)),
    };
  }

  await page.addInitScript(takeOverFrames);
  await page.addInitScript(addPlayer);
  await page.goto(host.address);
  // A real gesture, so that the sound and the music play.
  await page.keyboard.press("KeyQ");
  await settle(page);
  const early = await heapAfter(5);
  const late = await heapAfter(95);
  const growth = (part) => 100 * (late[part] / early[part] - 1);
  return [
    {
      key: "heapGrowthPercent",
      what: "growth of the heap from game 5 to game 100",
      value: growth("whole"),
      unit: "%",
      most: 10,
    },
    {
      key: "dataGrowthPercent",
      what: "  without the browser's compiled code",
      value: growth("data"),
      unit: "%",
      most: 10,
    },
    {
      key: "domGrowthPercent",
      what: "  of nodes and listeners, which are outside it",
      value: growth("dom"),
      unit: "%",
      most: 10,
    },
    { key: "heapKb", what: "  the whole heap after game 100", value: late.whole / 1000, unit: "kB" },
  ];
}
