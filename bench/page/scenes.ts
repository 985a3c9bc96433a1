// The busiest moments of play, in which frames are timed.
import { readFileSync } from "node:fs";
import { opponentEntrant } from "../../src/arena/entrant.ts";
import { playRound } from "../../src/arena/round.ts";
import { OPPONENTS } from "../../src/bot/opponents.ts";
import { TICKS_PER_SECOND } from "../../src/engine/rules.ts";
import { makeReplayLink } from "../../src/formats/replay-file.ts";
import type { PageContext } from "../in-page.ts";
import { openPosition, untilPhase } from "../navigation.ts";

/** Returns when the chain has begun. */
export async function startLongChain(context: PageContext): Promise<void> {
  await openPosition(context, readFileSync("harness/long-chain.txt", "utf8"));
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

/** Plays the last seconds of a round between two of the best bots, with chains and attacks in both wells. */
export async function startBusyReplay({ page, site }: PageContext, seconds: number): Promise<void> {
  const duende = opponentEntrant(OPPONENTS[6]);
  const { replay } = await playRound([duende, duende], { seed: 1 });
  await page.goto(`${site.url}#replay=${makeReplayLink(replay)}`);
  await page.getByRole("slider").fill(String(replay.ticks - TICKS_PER_SECOND * seconds));
}

export async function startLiveMatch({ page, site }: PageContext): Promise<void> {
  await page.goto(`${site.url}#mode=versus-cpu&skill=5&seed=1`);
  await untilPhase(page, "falling");
}
