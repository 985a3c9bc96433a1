// Plays with a person's uneven timing, for the tests and benchmarks that need real inputs.

import { createChain, playMove } from "../src/engine/chain.ts";
import type { Game, Input } from "../src/engine/game.ts";
import { cycleUp, type Move } from "../src/engine/piece.ts";
import { createRandom, drawBelow } from "../src/engine/random.ts";
import { TICKS_PER_SECOND } from "../src/engine/rules.ts";
import { hasEnded, soloGame } from "../src/engine/state.ts";
import { cloneWell, type Well } from "../src/engine/well.ts";
import { type Replay, replayOf } from "../src/formats/replay.ts";
import { modeSetup, type Setup } from "../src/modes/setup.ts";
import { createRunner, currentTick, stepRunner } from "../src/runner/runner.ts";

/** With four colours, this simple player lasts an hour. */
export const ENDLESS = modeSetup("custom", { width: 10, height: 14, colours: 4, speed: 20 });

/** Gives the inputs of the next tick. */
export type Player = (game: Game) => Input[];

/** The cycles and slides that leave the lowest, flattest well. */
export function greedyInputs(well: Well, falling: Move): Input[] {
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
export function briskPlayer(seed: number): Player {
  const random = createRandom(seed);
  let plannedFor: Game["phase"] | undefined;
  let plan: Input[][] = [];
  return ({ phase, well }) => {
    if (phase.kind !== "falling") return [];
    if (plannedFor !== phase) {
      plannedFor = phase;
      const presses = greedyInputs(well, phase);
      if (drawBelow(random, 3) > 0) presses.push("hardDrop");
      plan = presses.flatMap((input) => [...Array<Input[]>(1 + drawBelow(random, 6)).fill([]), [input]]);
    }
    return plan.shift() ?? ["softDrop"];
  };
}

/** A solo replay of at most this many ticks. */
export function briskReplay(setup: Setup, seed: number, ticks: number): Replay {
  const player = briskPlayer(seed + 1);
  const runner = createRunner(setup, seed, () => ({ read: ({ state }) => player(soloGame(state)) }));
  while (currentTick(runner) < ticks && !hasEnded(runner.state)) stepRunner(runner);
  const recording = { ...runner.recorder, inputs: Uint8Array.from(runner.recorder.inputs) };
  return replayOf(setup, recording, runner.state);
}

export function playBriskGame(minutes: number): Replay {
  const replay = briskReplay(ENDLESS, 7, minutes * 60 * TICKS_PER_SECOND);
  if (replay.result.ending !== null) throw new Error(`the game did not last ${minutes} minutes`);
  return replay;
}
