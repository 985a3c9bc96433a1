// Games of Daily, for the tests of what counts as a copy.

import { greedyInputs } from "../../harness/brisk-player.ts";
import { hasEnded, soloGame } from "../../src/engine/state.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { createRunner, stepRunner } from "../../src/runner/runner.ts";

/** Makes the same moves whatever its wait, in ticks, and gives up after 26 pieces. */
export function carefulPlayer(wait = 0) {
  let waited = 0;
  return ({ well, phase, pieces }) => {
    if (waited++ < wait) return [];
    waited = 0;
    return [...(pieces < 26 ? greedyInputs(well, phase) : []), "hardDrop"];
  };
}

/** `player` is asked for inputs on each tick on which a piece falls. */
export function playDaily(date, player) {
  const read = ({ state }) => (soloGame(state).phase.kind === "falling" ? player(soloGame(state)) : []);
  const runner = createRunner(modeSetup("daily"), date, () => ({ read }));
  while (!hasEnded(runner.state)) stepRunner(runner);
  return runner.recorder;
}
