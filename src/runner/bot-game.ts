import { rankMoves } from "../bot/choose.ts";
import { type Pace, SKILLS } from "../bot/skills.ts";
import { endingOf, hasEnded, totalsOf } from "../engine/state.ts";
import { MAX_TICKS } from "../formats/limits.ts";
import type { Replay } from "../formats/replay.ts";
import { type Recording, startPlayback } from "../formats/tape.ts";
import type { SkillLevel } from "../modes/options.ts";
import { measureOf, type Totals } from "../modes/ranking.ts";
import { isComputer } from "../modes/seats.ts";
import { modeSetup, type Setup } from "../modes/setup.ts";
import { botSource, computerSource, type Search } from "./bot-source.ts";
import { createRunner, currentTick, seekRunner, stepRunner } from "./runner.ts";

export const searchAtOnce: Search = (observation, style, done) => done(rankMoves(observation, style));

/** The skill whose score with a day's pieces is that day's par. */
const PAR_SKILL = 3;

/** Plays a whole solo game for at most this many ticks. */
export function playBotGame(
  setup: Setup,
  seed: number,
  skill: SkillLevel,
  pace: Pace,
  maxTicks = Infinity,
): Totals {
  const style = { aim: measureOf(setup.mode) === "chain" ? "chain" : "survive", skill } as const;
  const source = botSource({ style, pace }, searchAtOnce);
  const runner = createRunner(setup, seed, () => source);
  while (!hasEnded(runner.state) && currentTick(runner) < maxTicks) stepRunner(runner);
  return { mode: setup.mode, ending: endingOf(runner.state, 0), ...totalsOf(runner.state, 0) };
}

export function parOf(dailySeed: number): number {
  return playBotGame(modeSetup("daily"), dailySeed, PAR_SKILL, SKILLS[PAR_SKILL].pace).score;
}

/** Plays a match on to its end, once only the computer's wells are standing. */
export function finishMatch(replay: Replay): Recording {
  const runner = createRunner(replay, replay.seed, (seat) =>
    isComputer(seat) ? computerSource(seat, replay.rules, searchAtOnce) : { read: () => [] },
  );
  seekRunner(runner, replay, startPlayback(replay), replay.ticks);
  while (!hasEnded(runner.state) && currentTick(runner) < MAX_TICKS) stepRunner(runner);
  return runner.recorder;
}
