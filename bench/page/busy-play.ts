// The busiest moments of play, in which frames are timed.

import { readFileSync } from "node:fs";
import { opponentEntrant } from "../../src/arena/entrant.ts";
import { playRound } from "../../src/arena/round.ts";
import { OPPONENTS } from "../../src/bot/opponents.ts";
import { listOf } from "../../src/engine/lists.ts";
import { TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import type { GameState } from "../../src/engine/state.ts";
import { makeReplayLink } from "../../src/formats/replay-file.ts";
import { playUntil, startPlayback } from "../../src/formats/tape.ts";
import type { ModeName } from "../../src/modes/table.ts";
import type { PageContext } from "../in-page.ts";
import { openPosition, untilPhase } from "../navigation.ts";

/** Returns when the chain has begun. */
export async function startLongChain(context: PageContext, scene: number): Promise<void> {
  await openPosition(context, readFileSync("harness/long-chain.txt", "utf8"), scene);
  await untilPhase(context.page, "ready");
  await untilPhaseChangesTo(context, "clearing");
}

export function untilChainEnds(context: PageContext): Promise<void> {
  return untilPhaseChangesTo(context, "falling");
}

/** Playwright's own waits poll, so they would return late and add work to the frames. */
function untilPhaseChangesTo({ page }: PageContext, phase: string): Promise<void> {
  return page.getByTestId("well").evaluate(
    (well, phase) =>
      new Promise<void>((resolve) => {
        const observer = new MutationObserver(() => {
          if (well.dataset.phase !== phase) return;
          observer.disconnect();
          resolve();
        });
        observer.observe(well, { attributeFilter: ["data-phase"] });
      }),
    phase,
  );
}

/** Plays the last seconds before a well goes out, in a round between the best bots, with chains and attacks in every well. */
export async function startBusyReplay(
  { page, site }: PageContext,
  scene: number,
  wells: number,
  seconds: number,
): Promise<void> {
  const { replay } = await playRound(
    listOf(wells, () => opponentEntrant(OPPONENTS[6])),
    { seed: 1 },
  );
  const isAnyOut = ({ games }: GameState) => games.some(({ phase }) => phase.kind === "over");
  const { ticks } = playUntil(startPlayback(replay), replay, isAnyOut);
  await page.goto(`${site.url}#replay=${makeReplayLink(replay)}&scene=${scene}`);
  await page.getByRole("slider").fill(String(ticks - TICKS_PER_SECOND * seconds));
}

export async function startLiveMatch(
  { page, site }: PageContext,
  scene: number,
  mode: ModeName,
): Promise<void> {
  await page.goto(`${site.url}#mode=${mode}&skill=5&seed=1&scene=${scene}`);
  await untilPhase(page, "falling");
}
