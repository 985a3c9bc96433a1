import { rankMoves } from "../src/bot/choose.ts";
import { WELLS } from "../src/engine/pair.ts";
import { modeRules } from "../src/modes/setup.ts";
import { seatedBot } from "../src/runner/bot-source.ts";
import { createRunner, stepRunner } from "../src/runner/runner.ts";

export const searchAtOnce = (observation, style, done) => done(rankMoves(observation, style));

/** One round between two bots, through their own inputs. `winner` is null if both top out. */
export function playRound(skills, seed) {
  const rules = modeRules("versus-cpu");
  const seats = WELLS.map((well) => ({ well, source: seatedBot(skills[well], rules, well, searchAtOnce) }));
  const runner = createRunner(rules, seed, seats);
  const attacks = [[], []];
  for (;;) {
    for (const event of stepRunner(runner).confirmed) {
      if (event.kind === "attack") attacks[event.well].push(event.rows);
      if (event.kind === "roundEnd") return { winner: event.winner, attacks, runner };
    }
  }
}
