// `npm run puzzles` rewrites the packs under puzzles/. The seeds are fixed, so it always writes the same files.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRandom, drawBelow, type Random } from "../src/engine/random.ts";
import { generatePuzzle } from "./puzzles/generate.ts";
import { measure, type PuzzleFigures } from "./puzzles/measure.ts";

const PUZZLES_PER_PACK = 20;

/** Each puzzle is the best of this many candidates. */
const CANDIDATES = 4;

interface Pack {
  readonly name: string;
  readonly pieces: number;
  /** The chain steps in a whole solution, for the pack's first puzzle and for its last. */
  readonly steps: readonly [number, number];
  readonly needsLure?: boolean;
}

interface Candidate extends PuzzleFigures {
  readonly file: string;
  readonly height: number;
}

const PACKS: readonly Pack[] = [
  { name: "1-patio", pieces: 1, steps: [2, 3] },
  { name: "2-fountain", pieces: 1, steps: [4, 6] },
  { name: "3-garden", pieces: 2, steps: [3, 4] },
  { name: "4-gallery", pieces: 2, steps: [5, 8], needsLure: true },
  { name: "5-tower", pieces: 3, steps: [5, 8], needsLure: true },
  { name: "6-palace", pieces: 4, steps: [8, 11], needsLure: true },
];

/** Shares the steps among the moves. For a chain goal, they all go to the last move. */
function chainsFor(pieces: number, steps: number, isClear: boolean, random: Random): number[] {
  let left = steps;
  const earlier = Array.from({ length: pieces - 1 }, () => {
    const taken = isClear && left > 3 ? drawBelow(random, 3) : 0;
    left -= taken;
    return taken;
  });
  return [...earlier, left];
}

const usedShapes = new Set<string>();

/** Generates puzzles until one is new, has a single solution that uses every piece, and leaves no jewel. */
function nextCandidate(
  { pieces, needsLure }: Pack,
  steps: number,
  isClear: boolean,
  random: Random,
): Candidate {
  for (;;) {
    const made = generatePuzzle(chainsFor(pieces, steps, isClear, random), random);
    if (made === null || made.board.length === 0) continue;
    const headers = [
      "size: 6x13",
      `goal: ${isClear ? "clear" : `chain ${steps}`}`,
      `pieces: ${made.pieces.join(" ")}`,
    ];
    const file = [...headers, "", ...made.board, ""].join("\n");
    const figures = measure(file);
    const isValid = figures?.moves === pieces && figures.jewelsLeft === 0 && !usedShapes.has(figures.shape);
    if (isValid && (figures.lures > 0 || !needsLure)) return { file, height: made.board.length, ...figures };
  }
}

/** Prefers more lures, and then a lower well, which is easier to read. */
function better(one: Candidate, other: Candidate): Candidate {
  return (other.lures - one.lures || one.height - other.height) > 0 ? other : one;
}

function makePack(pack: Pack, random: Random): Candidate[] {
  const [least, most] = pack.steps;
  return Array.from({ length: PUZZLES_PER_PACK }, (_, index) => {
    const steps = least + Math.floor((index * (most - least + 1)) / PUZZLES_PER_PACK);
    const isClear = index % 2 === 1;
    const best = Array.from({ length: CANDIDATES }, () => nextCandidate(pack, steps, isClear, random)).reduce(
      better,
    );
    usedShapes.add(best.shape);
    return best;
  }).sort((one, other) => one.difficulty - other.difficulty);
}

for (const [seed, pack] of PACKS.entries()) {
  const puzzles = makePack(pack, createRandom(seed));
  const folder = `puzzles/${pack.name}`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [index, { file }] of puzzles.entries())
    writeFileSync(`${folder}/${String(index + 1).padStart(2, "0")}.txt`, file);
  const difficulties = puzzles.map(({ difficulty }) => difficulty.toFixed(1));
  console.log(`${pack.name}: difficulty ${difficulties[0]} to ${difficulties.at(-1)}`);
}
