// A player at the page, whose time passes only when a test says so.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { serve } from "../command.ts";
import { installClock } from "./clock.ts";
import { test as base } from "./tab.ts";

export { expect };

export const position = (text) => `#position=${encodeURIComponent(text)}`;

/** The next piece lands in the entry column, and sets off a chain of two. */
export const CHAIN = "pieces: BGR YYP\n.Y....\n.RR.GG";

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

export const WIDE = position("size: 20x13\npieces: RGB YYP");

/** A full classic well, whose first piece sets off a chain of 34 if it is dropped as it is. */
export const LONG_CHAIN = position(readFileSync("harness/long-chain.txt", "utf8"));

/** Long enough for a tick to take a key. */
const TWO_FRAMES_MS = 32;

/** Runs in the page: lets time pass until the well is in one of the phases. */
async function runUntil(phases) {
  const well = () => document.querySelector("[data-testid=well]");
  // A locator could wait for the well too, but it costs more than all the rest of this.
  await new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!well()) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document, { childList: true, subtree: true });
    look();
  });
  const isWaiting = () => !phases.includes(well()?.dataset.phase);
  let steps = 0;
  if (isWaiting()) await window.clock.skim(() => isWaiting() && ++steps <= 200);
  if (isWaiting()) throw new Error(`the phase never became ${phases.join(" or ")}`);
}

/** Runs in the page: drops each piece where it enters, until the game is over. */
async function dropUntilOver(codes) {
  const well = document.querySelector("[data-testid=well]");
  let steps = 0;
  await window.clock.skim(() => {
    if (well.dataset.phase === "falling") {
      for (const code of codes) {
        for (const type of ["keydown", "keyup"])
          well.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      }
    }
    return well.dataset.phase !== "over" && ++steps <= 5000;
  });
  if (well.dataset.phase !== "over") throw new Error("the game never ended");
  // The results ignore a player who is still pressing.
  const end = performance.now() + 640;
  await window.clock.skim(() => performance.now() < end);
}

/** Runs in the page. */
function dispatchKeys([codes, ms]) {
  for (const code of codes) {
    for (const type of ["keydown", "keyup"])
      document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  }
  return window.clock.run(ms);
}

/** Runs in the page. */
function skimFor(ms) {
  const end = performance.now() + ms;
  return window.clock.skim(() => performance.now() < end);
}

function playerAt(page, address) {
  const well = page.getByTestId("well").first();
  const clock = (method, value, tab = page) =>
    tab.evaluate(([method, value]) => window.clock[method](value), [method, value]);
  const wait = (ms) =>
    Promise.all(
      page
        .context()
        .pages()
        .map((tab) => clock("run", ms, tab)),
    );
  const until = (...phases) => page.evaluate(runUntil, phases);

  async function press(...keys) {
    for (const key of keys) {
      await clock("chunksHere");
      await page.keyboard.press(key);
    }
    await clock("run", TWO_FRAMES_MS);
  }

  async function open(hash = "") {
    await page.goto(address + hash);
    await page.locator("main").first().waitFor({ state: "attached" });
    await clock("run", 0);
  }

  const button = (name) => page.getByRole("button", { name });

  return {
    well,
    read: (name) => well.getAttribute(`data-${name}`),
    button,

    /** The title's first button, which starts Classic. */
    playButton: button(/^(Play|Jugar) (Classic|Clásico|Original)/),

    /** Clicks these buttons in turn, and waits for the code of what the last one opens. */
    async choose(...names) {
      for (const name of names) await button(name).click();
      await clock("run", 0);
    },

    open,
    until,

    /** Presses the keys, and lets a tick take them. */
    press,

    /** As `press`, with made-up events in one go: for the many moves on the way to what a test is about. */
    rush: (...codes) => page.evaluate(dispatchKeys, [codes, TWO_FRAMES_MS]),

    /** Lets game time pass, in every tab. */
    wait,

    /** Lets at least this much game time pass in this tab, with a third of the frames. */
    skim: (ms) => page.evaluate(skimFor, ms),

    /** Lets game time pass in steps, between which workers can answer, until `isDone` gives true. */
    waitUntil: (isDone, step = 300) =>
      expect.poll(() => wait(step).then(isDone), { intervals: [0], timeout: 90_000 }).toBeTruthy(),

    /** From here until the page next loads, there is no pause before a press in a menu. */
    hurry: () => clock("hurry"),

    /** Jumps ahead with no frames between, as a machine that sleeps does. */
    sleep: (ms) => clock("sleep", ms),
    setDate: (date) => clock("setDate", date),

    /** What the page finds stored when it first opens. */
    store: (settings) =>
      page.addInitScript(
        (text) => {
          localStorage["columnas.settings"] ??= text;
        },
        JSON.stringify({ version: 1, ...settings }),
      ),

    async start(hash) {
      await page.goto(address + hash);
      await until("falling");
    },

    async drop(...keys) {
      await press(...keys, "Enter");
      await until("falling", "over");
    },

    /** Drops every piece where it enters, with these keys. */
    async lose(dropKeys = ["Enter"]) {
      await until("falling");
      await page.evaluate(dropUntilOver, dropKeys);
    },

    /** Call before the page opens, in a test that looks at the pixels of a canvas. */
    drawCanvases: () =>
      page.addInitScript(() => {
        window.drawsCanvases = true;
      }),

    /** How many pixels are painted in each cell of the well's canvas, as rows from the floor up. */
    ink: (columns) => well.locator("canvas").evaluate(inkByCell, columns),
  };
}

function inkByCell(canvas, columns) {
  if (!window.drawsCanvases) throw new Error("call `player.drawCanvases()` first");
  const cell = canvas.width / columns;
  // Read from a copy, or the browser warns that the game's own canvas is read too often.
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
    willReadFrequently: true,
  });
  copy.drawImage(canvas, 0, 0);
  const ink = (column, row) =>
    copy
      .getImageData(column * cell, canvas.height - (row + 1) * cell, cell, cell)
      .data.filter((value, index) => index % 4 === 3 && value > 150).length;
  return Array.from({ length: canvas.height / cell }, (_, row) =>
    Array.from({ length: columns }, (_, column) => ink(column, row)),
  );
}

export const test = base.extend({
  /** A pattern of the errors in the console that a test brings about on purpose. */
  allowedFault: [null, { option: true }],

  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { address, stop } = await serve();
      await use(address);
      stop();
    },
    { scope: "worker" },
  ],

  player: async ({ page, context, address, allowedFault }, use) => {
    const faults = [];
    const onError = (error) => faults.push(error.message);
    const onMessage = (message) =>
      ["error", "warning"].includes(message.type()) && faults.push(message.text());
    page.on("pageerror", onError).on("console", onMessage);
    await context.addInitScript(installClock);
    await use(playerAt(page, address));
    page.off("pageerror", onError).off("console", onMessage);
    expect(faults.filter((fault) => !allowedFault?.test(fault))).toEqual([]);
  },

  /** Opens another tab of the same browser. */
  secondTab: ({ context, address }, use) =>
    use(async () => {
      const page = await context.newPage();
      return { page, player: playerAt(page, address) };
    }),
});
