import type { Page } from "@playwright/test";
import { playMove, readPosition } from "../../src/library/index.ts";

const SEED = 12;

/** Avoids clearing until the well is about half full, and then goes for the longest chain. */
function chooseMove(board: string, piece: string) {
  const position = readPosition(`size: 10x14\n${board.replaceAll("/", "\n")}`);
  const isFull = board.replace(/[./]/g, "").length > 60;
  const moves = Array.from({ length: 30 }, (_, index) => {
    const [column, cycles] = [1 + (index % 10), Math.floor(index / 10)];
    const { chain } = playMove(position, `${piece.slice(cycles, 3)}${piece.slice(0, cycles)}@${column}`);
    const stack = position.board.filter((row) => row[column - 1] !== ".").length;
    const slides = Array<string>(Math.abs(column - 6)).fill(column < 6 ? "ArrowLeft" : "ArrowRight");
    const score = (isFull ? 20 : -20) * chain.length - stack;
    return {
      keys: [...Array<string>(cycles).fill("ArrowUp"), ...slides, "Enter"],
      steps: chain.length,
      score,
    };
  });
  return moves.reduce((best, move) => (move.score > best.score ? move : best));
}

/** Plays Classic until a landing sets off a chain of three, and takes the picture `delayMs` later. */
export async function makeScreenshot(page: Page, url: string, name: string, scene: number, delayMs: number) {
  const read = async (key: string) => (await page.getByTestId("well").getAttribute(`data-${key}`)) ?? "";
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`${url}#mode=classic&seed=${SEED}&scene=${scene}`);
  for (let steps = 0; steps < 3; ) {
    do await page.clock.runFor(96);
    while (!["falling", "over"].includes(await read("phase")));
    const move = chooseMove(await read("board"), await read("piece"));
    for (const key of move.keys) await page.keyboard.press(key);
    steps = move.steps;
  }
  await page.clock.runFor(delayMs);
  await page.screenshot({ path: `docs/${name}.jpg`, quality: 90, animations: "disabled" });
}
