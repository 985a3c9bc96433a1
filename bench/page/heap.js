import { settle } from "./waiting.js";

/** Runs in the page: each frame brings six ticks, the most that the game takes at once. */
function hurry() {
  const request = requestAnimationFrame.bind(window);
  let time = 0;
  window.requestAnimationFrame = (callback) =>
    request(() => {
      time += 100;
      callback(time);
    });
}

/** Runs in the page, because Playwright's own commands leave things on the heap. */
async function playGames(count) {
  const press = (code) => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
  };
  const phase = () => document.querySelector("[data-phase]")?.dataset.phase;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 16));
  for (let game = 0; game < count; game++) {
    while (phase() === "over" || phase() === undefined) {
      press("Enter");
      await pause();
    }
    for (let piece = 0; phase() !== "over"; piece++) {
      for (const code of [["ArrowLeft"], ["ArrowUp"], ["ArrowRight", "KeyZ"]][piece % 3]) press(code);
      press("Enter");
      await pause();
    }
  }
  await new Promise((resolve) => setTimeout(resolve, 4000));
}

export async function heap({ page, host }) {
  const browser = await page.context().newCDPSession(page);
  async function heapAfter(games) {
    await page.evaluate(playGames, games);
    for (let times = 0; times < 3; times++) await browser.send("HeapProfiler.collectGarbage");
    return (await browser.send("Runtime.getHeapUsage")).usedSize / 1000;
  }

  await page.addInitScript(hurry);
  await page.goto(host.address);
  // A real gesture, so that the sound and the music play.
  await page.keyboard.press("KeyQ");
  await settle(page);
  const early = await heapAfter(5);
  const late = await heapAfter(95);
  return [
    {
      key: "heapGrowthPercent",
      what: "growth of the heap from game 5 to game 100",
      value: 100 * (late / early - 1),
      unit: "%",
      most: 10,
    },
    { key: "heapKb", what: "  the heap after game 100", value: late, unit: "kB" },
  ];
}
