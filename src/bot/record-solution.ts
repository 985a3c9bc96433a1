import { createGame } from "../engine/game.ts";
import type { Move } from "../engine/piece.ts";
import type { GameSpec } from "../engine/rules.ts";
import { tick } from "../engine/tick.ts";
import { createRecorder, type Recording, record } from "../formats/tape.ts";
import { createSteering, steer } from "./steering.ts";

/** A pace that is slow enough for a viewer to follow. */
const PACE = { think: 45, press: 18 };

/** A recording of a puzzle's solution, played as a person would play it. */
export function recordSolution(puzzle: GameSpec, solution: readonly Move[]): Recording {
  const game = createGame(puzzle, 0);
  const recorder = createRecorder(puzzle, 0);
  for (const [index, move] of solution.entries()) {
    const steering = { ...createSteering(game, PACE), ranking: [move] };
    while (game.phase.kind !== "over" && (game.pieces === index || game.phase.kind !== "falling")) {
      const inputs = game.pieces === index ? steer(steering, game) : [];
      record(recorder, [inputs]);
      tick(game, inputs);
    }
  }
  return recorder;
}
