import { rankMoves } from "../src/bot/choose.ts";
import { WELLS } from "../src/engine/pair.ts";
import { type Pair, TICKS_PER_SECOND, type WellIndex } from "../src/engine/rules.ts";
import type { GameState } from "../src/engine/state.ts";
import { type Replay, replayOf } from "../src/formats/replay.ts";
import type { SkillLevel } from "../src/modes/options.ts";
import { modeSetup } from "../src/modes/setup.ts";
import { type Search, seatedBot } from "../src/runner/bot-source.ts";
import { createRunner, stepRunner } from "../src/runner/runner.ts";

const SETUP = modeSetup("versus-local");

const searchAtOnce: Search = (observation, style, done) => done(rankMoves(observation, style));

export interface Round {
  /** Null if both topped out. */
  readonly winner: WellIndex | null;
  readonly seconds: number;
  readonly state: GameState;
  readonly replay: Replay;
}

/** Plays the first round of a match between two of the ladder's opponents. */
export function playBotRound(skills: Pair<SkillLevel>, seed: number): Round {
  const { rules } = SETUP;
  const seats = WELLS.map((well) => ({ well, source: seatedBot(skills[well], rules, well, searchAtOnce) }));
  const runner = createRunner(rules, seed, seats);
  while (runner.state.match?.ticksToRound === 0) stepRunner(runner);

  const { game, match } = runner.state;
  if (match === null) throw new Error(`${SETUP.mode} is not a match`);
  return {
    winner: WELLS.find((well) => match.sides[well].wins > 0) ?? null,
    seconds: game.ticks / TICKS_PER_SECOND,
    state: runner.state,
    replay: replayOf(SETUP, runner.recorder, runner.state),
  };
}
