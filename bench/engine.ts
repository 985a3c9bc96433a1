// A million random placements in a 6×13 well, against the same work in C. docs/budgets.md gives the method.

import { median, processorMs } from "../harness/statistics.ts";
import { createChain, playMove } from "../src/engine/chain.ts";
import { PIECE_LENGTH, pieceOf } from "../src/engine/piece.ts";
import { copyWell, createWell, stackHeight } from "../src/engine/well.ts";
import type { Figure } from "./figure.ts";
import { compileYardstick } from "./yardstick.ts";

const SIZE = { width: 6, height: 13 };
const PLACEMENTS = 1_000_000;
const WARM_UPS = 3;
const RUNS = 31;

// Every correct engine gives exactly these two counts.
const RESETS = 62_826;
const STEPS = 131_750;

/** Returns 0 to 5, by xorshift. The expected counts depend on this exact sequence. */
function draw(random: { state: number }): number {
  let bits = random.state;
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  bits ^= bits << 5;
  random.state = bits;
  return (bits >>> 8) % 6;
}

function placePieces() {
  const [well, empty, chain] = [createWell(SIZE), createWell(SIZE), createChain()];
  const random = { state: 1 };
  let [resets, steps] = [0, 0];
  for (let placed = 0; placed < PLACEMENTS; ) {
    const piece = pieceOf(draw(random) + 1, draw(random) + 1, draw(random) + 1);
    const column = draw(random);
    if (stackHeight(well, column) + PIECE_LENGTH > SIZE.height) {
      copyWell(empty, well);
      resets++;
    } else {
      playMove(well, piece, column, 0, chain);
      steps += chain.steps;
      placed++;
    }
  }
  return { resets, steps };
}

const engineRate = () => (1000 * PLACEMENTS) / processorMs(placePieces);

export function* measure(): Generator<Figure> {
  const { resets, steps } = placePieces();
  yield { key: "resets", label: "times that the well was emptied", value: resets, min: RESETS, max: RESETS };
  yield { key: "steps", label: "steps", value: steps, min: STEPS, max: STEPS };

  const runYardstick = compileYardstick();
  for (let run = 0; run < WARM_UPS; run++) placePieces();
  // Turn about, so that each pair of runs meets the same load.
  const runs = Array.from({ length: RUNS }, () => ({ engine: engineRate(), native: runYardstick?.() }));
  const value = Math.round(median(runs.map(({ engine }) => engine)));
  yield { key: "placementsPerSecond", label: "placements", value, unit: "a second" };

  const pairs = runs.flatMap(({ engine, native }) => (native ? [{ engine, ...native }] : []));
  if (pairs.length === 0) return;
  if (pairs.some((native) => native.resets !== RESETS || native.steps !== STEPS))
    throw new Error("the yardstick did not do the same work as the engine");
  yield {
    key: "yardstickPerSecond",
    label: "  by the yardstick, in C",
    value: median(pairs.map(({ placementsPerSecond }) => placementsPerSecond)),
    unit: "a second",
  };
  yield {
    key: "ratio",
    label: "the engine's rate over the yardstick's",
    value: median(pairs.map(({ engine, placementsPerSecond }) => engine / placementsPerSecond)),
    min: 0.65,
  };
}
