// Plays whole games with a person's uneven timing, for the tests and benchmarks that need real recordings.

import { createChain, playMove } from "../src/engine/chain.ts";
import { createGame } from "../src/engine/game.ts";
import { cycleUp } from "../src/engine/piece.ts";
import { createRandom, drawBelow } from "../src/engine/random.ts";
import { tick } from "../src/engine/tick.ts";
import { cloneWell } from "../src/engine/well.ts";
import { resultOf } from "../src/formats/replay.ts";
import { record } from "../src/formats/tape.ts";
import { modeRules } from "../src/modes/setup.ts";

/** Few enough colours for this player to last an hour. */
export const ENDLESS = modeRules("custom", { width: 10, height: 14, colours: 4, speed: 20 });

/** The cycles and slides that leave the lowest, flattest well. */
export function greedyInputs(well, { piece, column: from }) {
  let best = { cost: Infinity };
  for (let cycles = 0, turned = piece; cycles < 3; cycles++, turned = cycleUp(turned)) {
    for (let column = 0; column < well.width; column++) {
      const [after, chain] = [cloneWell(well), createChain()];
      playMove(after, turned, column, 0, chain);
      const cost = after.stacks.reduce((sum, height) => sum + height ** 2, 0);
      if (cost < best.cost) best = { cost, cycles, by: column - from };
    }
  }
  const slides = Array(Math.abs(best.by)).fill(best.by < 0 ? "left" : "right");
  return [...Array(best.cycles).fill("cycleUp"), ...slides];
}

/** A replay of at most this many ticks. A third of its pieces are soft-dropped, which is an input on every tick. */
export function briskReplay(mode, rules, seed, ticks) {
  const game = createGame(rules, seed);
  const recorder = { rules, seed, inputs: [], ticks: 0, lastAt: 0 };
  const random = createRandom(seed + 1);
  let plan = [];
  while (recorder.ticks < ticks && game.phase.kind !== "over") {
    const inputs = game.phase.kind === "falling" ? (plan.shift() ?? ["softDrop"]) : [];
    record(recorder, inputs);
    if (tick(game, inputs).some(({ kind }) => kind === "enter")) {
      const presses = [...greedyInputs(game.well, game.phase), ...(drawBelow(random, 3) ? ["hardDrop"] : [])];
      plan = presses.flatMap((input) => [...Array(1 + drawBelow(random, 6)).fill([]), [input]]);
    }
  }
  const inputs = Uint8Array.from(recorder.inputs);
  return {
    mode,
    title: null,
    opponent: null,
    rules,
    seed,
    inputs,
    ticks: recorder.ticks,
    result: resultOf({ game, match: null }),
  };
}
