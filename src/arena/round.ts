import { eachWell, otherWell, WELLS } from "../engine/pair.ts";
import type { Pair, WellIndex } from "../engine/rules.ts";
import { type Replay, replayOf } from "../formats/replay.ts";
import { modeSetup } from "../modes/setup.ts";
import { createRunner, stepRunner } from "../runner/runner.ts";
import type { Entrant, Fault } from "./entrant.ts";

const MAX_NAME_IN_TITLE = 38;

export interface PlayedRound {
  /** Null if both topped out. */
  readonly winner: WellIndex | null;
  /** By the game's clock, which leaves out the countdown. */
  readonly ticks: number;
  readonly replay: Replay;
  /** The loser's, if it forfeited. */
  readonly fault: Fault | null;
}

/** Plays the first round of a match, with the first entrant in the first well. `take` varies the bots' own luck. */
export async function playRound(entrants: Pair<Entrant>, seed: number, take = 0): Promise<PlayedRound> {
  const title = entrants.map(({ name }) => name.slice(0, MAX_NAME_IN_TITLE)).join(" – ");
  const setup = { ...modeSetup("versus-local"), title };
  const players = eachWell((well) => entrants[well].sit(2 * take + well));
  const seats = WELLS.map((well) => ({ well, source: players[well] }));
  const runner = createRunner(setup.rules, seed, seats);

  function outcome(winner: WellIndex | null, fault: Fault | null): PlayedRound {
    const { recorder, state } = runner;
    return { winner, ticks: state.game.ticks, replay: replayOf(setup, recorder, state), fault };
  }

  for (;;) {
    const { match } = runner.state;
    for (const well of WELLS) {
      const thinking = match && players[well].think?.(match, well);
      const fault = thinking && (await thinking);
      if (fault) return outcome(otherWell(well), fault);
    }
    for (const event of stepRunner(runner).confirmed)
      if (event.kind === "roundEnd") return outcome(event.winner, null);
  }
}
