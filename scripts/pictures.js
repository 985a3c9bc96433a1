// Makes the pictures that are kept in git: the app's icons from icon.svg, and the README's screenshots.
import { readFileSync } from "node:fs";
import { playMove, readPosition } from "../dist/library/index.js";
import { serve } from "../tests/command.ts";
import { openBrowser } from "./open-browser.ts";

const PUBLIC = "src/web/public";

const SEED = 12;

const browser = await openBrowser();
const { address, stop } = await serve();

async function icon(name, side, { maskable = false } = {}) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  // The system cuts its own shape out of a maskable icon, so that one has a margin, and no corners.
  const style = maskable ? "margin: 9%; background: #171a4a" : "margin: 0";
  await page.setContent(
    `<body style="${style}; line-height: 0">${readFileSync(`${PUBLIC}/icon.svg`, "utf8")}`,
  );
  await page.screenshot({ path: `${PUBLIC}/${name}.png`, omitBackground: !maskable });
}

/** Builds up the well without clearing, until a move can set off a chain. Gives the keys for the best move. */
function chooseMove(board, piece) {
  const position = readPosition(`size: 10x14\n${board.replaceAll("/", "\n")}`);
  const isFull = board.replace(/[./]/g, "").length > 60;
  const moves = Array.from({ length: 30 }, (_, index) => {
    const [column, cycles] = [1 + (index % 10), Math.floor(index / 10)];
    const { chain } = playMove(position, `${piece.slice(cycles, 3)}${piece.slice(0, cycles)}@${column}`);
    const stack = position.board.filter((row) => row[column - 1] !== ".").length;
    const slides = Array(Math.abs(column - 6)).fill(column < 6 ? "ArrowLeft" : "ArrowRight");
    const worth = (isFull ? 20 : -20) * chain.length - stack;
    return { keys: [...Array(cycles).fill("ArrowUp"), ...slides, "Enter"], steps: chain.length, worth };
  });
  return moves.reduce((best, move) => (move.worth > best.worth ? move : best));
}

/** A real game of Classic, this many ms after the landing that sets off its first chain of three. */
async function screenshot(name, ms, device) {
  const page = await browser.newPage(device);
  const read = (name) => page.getByTestId("well").getAttribute(`data-${name}`);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`${address}#mode=classic&seed=${SEED}`);
  for (let steps = 0; steps < 3; ) {
    do await page.clock.runFor(96);
    while (!["falling", "over"].includes(await read("phase")));
    const move = chooseMove(await read("board"), await read("piece"));
    for (const key of move.keys) await page.keyboard.press(key);
    steps = move.steps;
  }
  await page.clock.runFor(ms);
  await page.screenshot({ path: `docs/${name}.jpg`, quality: 90, animations: "disabled" });
}

try {
  await icon("icon-192", 192);
  await icon("icon-512", 512);
  await icon("icon-maskable", 512, { maskable: true });
  await screenshot("desktop", 1000, { viewport: { width: 1280, height: 720 }, locale: "en" });
  await screenshot("phone", 1090, {
    viewport: { width: 390, height: 760 },
    locale: "es",
    isMobile: true,
    hasTouch: true,
    deviceScaleFactor: 1.5,
  });
} finally {
  stop();
  await browser.close();
}
