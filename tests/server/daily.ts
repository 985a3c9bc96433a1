// Games of Daily, for the tests of what counts as a copy.

import { greedyInputs } from "../../bench/brisk-player.ts";
import { endingOf } from "../../src/engine/state.ts";
import { modeRules } from "../../src/modes/setup.ts";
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
  const read = ({ state: { game } }) => (game.phase.kind === "falling" ? player(game) : []);
  const runner = createRunner(modeRules("daily"), date, [{ well: 0, source: { read } }]);
  while (endingOf(runner.state) === null) stepRunner(runner);
  return runner.recorder;
}
