// A player at the page, whose time passes only when a test says so.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../command.ts";

export { expect };

export const position = (text) => `#position=${encodeURIComponent(text)}`;

/** The next piece lands in the entry column, and sets off a chain of two. */
export const CHAIN = "pieces: BGR YYP\n.Y....\n.RR.GG";

export const WIDE = position("size: 20x13\npieces: RGB YYP");

/** A full classic well, whose first piece sets off a chain of 34 if it is dropped as it is. */
export const LONG_CHAIN = position(readFileSync("bench/long-chain.txt", "utf8"));

const FRAME_MS = 16;

function playerAt(page, address) {
  const well = page.getByTestId("well").first();
  const read = (name) => well.getAttribute(`data-${name}`);
  const wait = (ms) => page.clock.runFor(ms);

  async function until(...phases) {
    for (let frames = 0; !phases.includes(await read("phase")); frames += 3) {
      if (frames > 600) throw new Error(`the phase never became ${phases.join(" or ")}`);
      await wait(3 * FRAME_MS);
    }
  }

  /** Presses the keys, and lets a tick take them. */
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await wait(2 * FRAME_MS);
  }

  return {
    well,
    read,
    wait,
    until,
    press,
    button: (name) => page.getByRole("button", { name }),
    async open(hash = "") {
      await page.goto(address + hash);
      await page.locator("main").first().waitFor({ state: "attached" });
    },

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

    async lose() {
      await until("falling");
      while ((await read("phase")) !== "over") await this.drop();
    },

    /** How many pixels are painted in each cell of the well's canvas, as rows from the floor up. */
    ink: (columns) => well.locator("canvas").evaluate(inkByCell, columns),
  };
}

function inkByCell(canvas, columns) {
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
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { address, stop } = await serve();
      await use(address);
      stop();
    },
    { scope: "worker" },
  ],

  player: async ({ page, address }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()),
    );
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await use(playerAt(page, address));
    expect(faults).toEqual([]);
  },

  /** Opens another tab of the same browser. The two share one clock. */
  secondTab: ({ context, address }, use) =>
    use(async () => {
      const page = await context.newPage();
      return { page, player: playerAt(page, address) };
    }),
});
