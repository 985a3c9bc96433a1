import { settle } from "./waiting.js";

/** Runs in the page: frames of 1/60 s come when `showFrames` says, and not when the screen does. */
function takeOverFrames() {
  let [time, waiting] = [0, null];
  window.requestAnimationFrame = (callback) => {
    waiting = callback;
  };
  window.cancelAnimationFrame = () => {
    waiting = null;
  };
  window.showFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      const callback = waiting;
      [time, waiting] = [time + 1000 / 60, null];
      callback?.(time);
      await null;
    }
    // Lets the browser paint, and the sound run.
    await new Promise((resolve) => setTimeout(resolve));
  };
}

/** Runs in the page, because Playwright's own commands leave things on the heap. Pieces go to columns by turns. */
async function playGames(count) {
  const press = (code) => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
  };
  const phase = () => document.querySelector("[data-phase]")?.dataset.phase;
  for (let game = 0; game < count; game++) {
    press("Enter");
    await window.showFrames(1);
    for (let piece = 0; phase() !== "over"; piece++) {
      const slides = (piece % 10) - 5;
      for (const code of [
        ...Array(Math.abs(slides)).fill(slides < 0 ? "ArrowLeft" : "ArrowRight"),
        "ArrowUp",
      ])
        press(code);
      await window.showFrames(10);
      press("Enter");
      do await window.showFrames(15);
      while (phase() === "clearing" || phase() === "ready");
    }
    await window.showFrames(70);
  }
  // For the last notes to end.
  await new Promise((resolve) => setTimeout(resolve, 4000));
}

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
    await page.evaluate(playGames, games);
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
