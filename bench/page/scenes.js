// The busiest moments of play, in which frames are timed.
import { readFileSync } from "node:fs";
import { resultOf } from "../../src/formats/replay.ts";
import { makeReplayLink } from "../../src/formats/replay-file.ts";
import { playRound } from "../../tests/computer-match.ts";
import { positionLink, settle, untilPhase } from "./waiting.js";

export const BUSY_SECONDS = 20;

export async function openWithSound(page, host) {
  await page.goto(host.address);
  // Browsers allow sound only after a gesture.
  await page.keyboard.press("ArrowDown");
  await settle(page);
}

export async function openLongChain(page, host) {
  await page.goto(host.address + positionLink(readFileSync("bench/long-chain.txt", "utf8")));
  await untilPhase(page, "ready");
}

/** Playwright waits by polling, which would itself cost frames. */
export function untilChainEnds(page) {
  return page.evaluate(async () => {
    const well = document.querySelector("[data-phase]");
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(well, { attributeFilter: ["data-phase"] }),
    );
  });
}

/** The end of a round between two of the best, with fast play, chains and attacks in both wells. */
export async function showBusyRound(page, host) {
  const { match, recorder } = playRound([5, 5], 1);
  const result = resultOf({ game: match.sides[0].game, match });
  const link = makeReplayLink({ ...recorder, mode: "versus-local", title: null, opponent: null, result });
  await page.goto(`${host.address}#replay=${link}`);
  await page.getByRole("slider").fill(String(recorder.ticks - 60 * (BUSY_SECONDS + 1)));
}
