import { createGame } from "../engine/game.ts";
import type { Move } from "../engine/piece.ts";
import type { Rules } from "../engine/rules.ts";
import { type Recorder, type Recording, record } from "../engine/tape.ts";
import { tick } from "../engine/tick.ts";
import { createPilot, steer } from "./pilot.ts";

/** Slow enough to follow. */
const PACE = { think: 45, press: 18 };

/** A recording of a puzzle's solution, played as a person would play it. */
export function perform(rules: Rules, solution: readonly Move[]): Recording {
  const game = createGame(rules, 0);
  const recorder: Recorder = { rules, seed: 0, inputs: [], ticks: 0, lastAt: 0 };
  for (const [index, move] of solution.entries()) {
    const pilot = { ...createPilot(game, PACE), ranking: [move] };
    while (game.phase.kind !== "over" && (game.pieces === index || game.phase.kind !== "falling")) {
      const inputs = game.pieces === index ? steer(pilot, game) : [];
      record(recorder, inputs);
      tick(game, inputs);
    }
  }
  return recorder;
}
