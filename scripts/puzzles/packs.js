import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRandom, drawBelow } from "../../src/engine/random.ts";
import { measure } from "./measure.ts";
import { unplay } from "./unplay.js";

const PUZZLES_A_PACK = 20;

/** Each puzzle is the best of this many that have one solution. */
const SHORTLIST = 4;

/** `steps` is over all the moves of a solution, from a pack's first puzzle to its last. */
const PACKS = [
  { name: "1-patio", pieces: 1, steps: [2, 3] },
  { name: "2-fountain", pieces: 1, steps: [4, 6] },
  { name: "3-garden", pieces: 2, steps: [3, 4] },
  { name: "4-gallery", pieces: 2, steps: [5, 8], needsLure: true },
  { name: "5-tower", pieces: 3, steps: [5, 8], needsLure: true },
  { name: "6-palace", pieces: 4, steps: [8, 11], needsLure: true },
];

/** A chain is all in the last move. On the way to an empty well, earlier moves may clear too. */
function chainsFor(pieces, steps, isClear, random) {
  const chains = Array(pieces).fill(0).with(-1, steps);
  for (let move = 0; isClear && move < pieces - 1 && chains.at(-1) > 3; move++) {
    chains[move] = drawBelow(random, 3);
    chains[pieces - 1] -= chains[move];
  }
  return chains;
}

function choosePuzzle({ pieces, needsLure }, steps, isClear, random, shapes) {
  const shortlist = [];
  while (shortlist.length < SHORTLIST) {
    const made = unplay(chainsFor(pieces, steps, isClear, random), random);
    if (made === null || made.board.length === 0) continue;
    const headers = [
      "size: 6x13",
      `goal: ${isClear ? "clear" : `chain ${steps}`}`,
      `pieces: ${made.pieces.join(" ")}`,
    ];
    const file = [...headers, "", ...made.board, ""].join("\n");
    const figures = measure(file);
    const isSound = figures?.moves === pieces && figures.jewelsLeft === 0 && !shapes.has(figures.shape);
    if (isSound && (figures.lures > 0 || !needsLure))
      shortlist.push({ file, height: made.board.length, ...figures });
  }
  // The most tempting wrong moves, and then the well that is easiest to take in.
  const [best] = shortlist.sort((one, other) => other.lures - one.lures || one.height - other.height);
  shapes.add(best.shape);
  return best;
}

const shapes = new Set();
for (const [seed, pack] of PACKS.entries()) {
  const random = createRandom(seed);
  const [least, most] = pack.steps;
  const puzzles = Array.from({ length: PUZZLES_A_PACK }, (_, index) => {
    const steps = least + Math.floor((index * (most - least + 1)) / PUZZLES_A_PACK);
    return choosePuzzle(pack, steps, index % 2 === 1, random, shapes);
  }).sort((one, other) => one.difficulty - other.difficulty);

  const folder = `puzzles/${pack.name}`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [index, { file }] of puzzles.entries())
    writeFileSync(`${folder}/${String(index + 1).padStart(2, "0")}.txt`, file);
  console.log(
    `${pack.name}: difficulty ${puzzles[0].difficulty.toFixed(1)} to ${puzzles.at(-1).difficulty.toFixed(1)}`,
  );
}
