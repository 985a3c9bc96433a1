// The budgets are by the wall clock. These figures tell slow code from a busy machine.
import { setTimeout } from "node:timers/promises";
import { percentile } from "../statistics.ts";
import { BUSY_SECONDS, openLongChain, openWithSound, showBusyRound, untilChainEnds } from "./scenes.js";
import { trace } from "./trace.js";
import { untilPhase } from "./waiting.js";

export async function processorTime({ page, host, browser }) {
  async function figureOf(key, what, untilEnd) {
    const events = await trace({ browser, page }, ["devtools.timeline"], untilEnd);
    // `tdur` is the thread's own time, in microseconds.
    const times = events
      .filter(({ name, tdur }) => name === "FireAnimationFrame" && tdur !== undefined)
      .map(({ tdur }) => tdur / 1000);
    return {
      key: `${key}ProcessorP99Ms`,
      what: `processor time in ${what}, 99th percentile`,
      value: percentile(times, 0.99),
      unit: "ms",
    };
  }

  await openWithSound(page, host);
  await openLongChain(page, host);
  await untilPhase(page, "clearing");
  const chain = await figureOf("chain", "a long chain", () => untilChainEnds(page));
  await showBusyRound(page, host);
  return [chain, await figureOf("twoWells", "two busy wells", () => setTimeout(1000 * BUSY_SECONDS))];
}
