// Records a long game with a person's uneven timing, so that its replay has a realistic size.
import { createChain, playMove } from "../src/engine/chain.ts";
import type { Falling } from "../src/engine/falling.ts";
import type { Input } from "../src/engine/game.ts";
import { cycleUp } from "../src/engine/piece.ts";
import { createRandom, drawBelow, type Random } from "../src/engine/random.ts";
import { TICKS_PER_SECOND } from "../src/engine/rules.ts";
import { endingOf } from "../src/engine/state.ts";
import { cloneWell, type Well } from "../src/engine/well.ts";
import { type Replay, replayOf } from "../src/formats/replay.ts";
import { modeSetup } from "../src/modes/setup.ts";
import { createRunner, currentTick, stepRunner } from "../src/runner/runner.ts";
import type { Source } from "../src/runner/seat.ts";

/** With four colours, this simple player lasts an hour. */
const SETUP = modeSetup("custom", { width: 10, height: 14, colours: 4, speed: 20 });
const SEED = 7;

/** The cycles and slides that leave the lowest, flattest well. */
function greedyInputs(well: Well, falling: Falling): Input[] {
  let best = { cost: Infinity, cycles: 0, slides: 0 };
  for (let cycles = 0, { piece } = falling; cycles < 3; cycles++, piece = cycleUp(piece)) {
    for (let column = 0; column < well.width; column++) {
      const after = cloneWell(well);
      playMove(after, piece, column, 0, createChain());
      const cost = after.stacks.reduce((sum, height) => sum + height ** 2, 0);
      if (cost < best.cost) best = { cost, cycles, slides: column - falling.column };
    }
  }
  return [
    ...Array<Input>(best.cycles).fill("cycleUp"),
    ...Array<Input>(Math.abs(best.slides)).fill(best.slides < 0 ? "left" : "right"),
  ];
}

/** Waits 1 to 6 ticks before each press. It soft-drops a third of its pieces, which takes an input on every tick. */
function briskSource(random: Random): Source {
  let plannedPiece = -1;
  let plan: Input[][] = [];
  return {
    read({ state: { game } }) {
      if (game.phase.kind !== "falling") return [];
      if (plannedPiece !== game.pieces) {
        plannedPiece = game.pieces;
        const presses = greedyInputs(game.well, game.phase);
        if (drawBelow(random, 3) > 0) presses.push("hardDrop");
        plan = presses.flatMap((input) => [...Array<Input[]>(1 + drawBelow(random, 6)).fill([]), [input]]);
      }
      return plan.shift() ?? ["softDrop"];
    },
  };
}

export function playBriskGame(minutes: number): Replay {
  const runner = createRunner(SETUP.rules, SEED, [{ well: 0, source: briskSource(createRandom(SEED + 1)) }]);
  while (currentTick(runner) < minutes * 60 * TICKS_PER_SECOND) {
    if (endingOf(runner.state) !== null) throw new Error(`the game did not last ${minutes} minutes`);
    stepRunner(runner);
  }
  return replayOf(SETUP, runner.recorder, runner.state);
}
