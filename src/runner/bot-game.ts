import { rankMoves } from "../bot/choose.ts";
import type { Pace } from "../bot/skills.ts";
import { SKILLS } from "../bot/skills.ts";
import { endingOf, totalsOf } from "../engine/state.ts";
import type { SkillLevel } from "../modes/options.ts";
import type { Totals } from "../modes/ranking.ts";
import { measureOf } from "../modes/ranking.ts";
import type { Setup } from "../modes/setup.ts";
import { modeSetup } from "../modes/setup.ts";
import { botSource } from "./bot-source.ts";
import { createRunner, currentTick, stepRunner } from "./runner.ts";

/** The skill whose score with a day's pieces is that day's par. */
const PAR_SKILL = 3;

/** Plays a whole solo game for at most this many ticks. */
export function playBotGame(
  { mode, rules }: Setup,
  seed: number,
  skill: SkillLevel,
  pace: Pace,
  mostTicks = Infinity,
): Totals {
  const style = { aim: measureOf(mode) === "chain" ? "chain" : "survive", skill } as const;
  const source = botSource({ style, pace }, (seen, chosen, done) => done(rankMoves(seen, chosen)));
  const runner = createRunner(rules, seed, [{ well: 0, source }]);
  while (endingOf(runner.state) === null && currentTick(runner) < mostTicks) stepRunner(runner);
  return { mode, ending: endingOf(runner.state), ...totalsOf(runner.state) };
}

export function parOf(dailySeed: number): number {
  return playBotGame(modeSetup("daily"), dailySeed, PAR_SKILL, SKILLS[PAR_SKILL].pace).score;
}
