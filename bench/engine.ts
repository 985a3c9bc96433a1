// A million random placements in a 6×13 well. docs/budgets.md gives the method.

import { createChain, playMove } from "../src/engine/chain.ts";
import { PIECE_LENGTH, pieceOf } from "../src/engine/piece.ts";
import { copyWell, createWell, stackHeight } from "../src/engine/well.ts";
import type { Figure } from "./figure.ts";
import { elapsedMs, median } from "./statistics.ts";

const SIZE = { width: 6, height: 13 };
const PLACEMENTS = 1_000_000;
const WARM_UPS = 3;
const RUNS = 9;

/** Returns 0 to 5, by xorshift. The expected counts below depend on this exact sequence. */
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

export function* measure(): Generator<Figure> {
  const { resets, steps } = placePieces();
  const times = Array.from({ length: WARM_UPS + RUNS }, () => elapsedMs(placePieces)).slice(WARM_UPS);
  const value = Math.round((1000 * PLACEMENTS) / median(times));
  yield { key: "placementsPerSecond", label: "placements", value, unit: "a second" };
  // Every correct engine gives exactly these two counts.
  yield {
    key: "resets",
    label: "times that the well was emptied",
    value: resets,
    min: 62_826,
    max: 62_826,
  };
  yield { key: "steps", label: "steps", value: steps, min: 131_750, max: 131_750 };
}
