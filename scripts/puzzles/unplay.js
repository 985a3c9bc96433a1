// Makes a puzzle by playing backwards from an empty well, so that every jewel has a part in it.
import { wellOf } from "../../src/engine/board.ts";
import { createChain, markStep } from "../../src/engine/chain.ts";
import { drawBelow } from "../../src/engine/random.ts";
import { markedCells } from "../../src/engine/well.ts";

const SIZE = { width: 6, height: 13 };
const TALLEST = 9;
const TRIES = 300;

/** Across, up, rising and falling. */
const DIRECTIONS = [
  [1, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const pick = (random, things) => things[drawBelow(random, things.length)];

/** A well here is a list of stacks, each a text from the floor up. */
function boardOf(stacks) {
  const height = Math.max(...stacks.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) =>
    stacks.map((stack) => stack[row] ?? ".").join(""),
  ).reverse();
}

function clearing(stacks) {
  const well = wellOf(SIZE, boardOf(stacks));
  markStep(well, createChain());
  return markedCells(well);
}

/** Pushes a line in among the jewels, such that it alone would clear. Null if this try fails. */
function unclear(stacks, random) {
  const [across, up] = pick(random, DIRECTIONS);
  const colour = pick(random, "ROYGBP");
  const first = drawBelow(random, SIZE.width);
  const foot = drawBelow(random, stacks[first].length + 1);
  const cells = Array.from({ length: pick(random, [3, 3, 3, 3, 3, 4]) }, (_, place) => [
    first + place * across,
    foot + place * up,
  ]);
  const before = [...stacks];
  for (const [column, row] of cells) {
    const stack = before[column];
    if (stack === undefined || row < 0 || row > stack.length || stack.length === TALLEST) return null;
    before[column] = stack.slice(0, row) + colour + stack.slice(row);
  }
  const marked = clearing(before);
  const isAlone =
    marked.length === cells.length &&
    cells.every(([x, y]) => marked.some(({ column, row }) => column === x && row === y));
  return isAlone ? before : null;
}

/** Lifts a piece off a stack, such that the well is left still, and cycles it. Null if this try fails. */
function lift(stacks, random) {
  const column = drawBelow(random, SIZE.width);
  const piece = [...stacks[column].slice(-3)].reverse().join("");
  const before = stacks.with(column, stacks[column].slice(0, -3));
  if (new Set(piece).size < 2 || piece.length < 3 || clearing(before).length > 0) return null;
  const cycles = drawBelow(random, 3);
  return { stacks: before, piece: piece.slice(cycles) + piece.slice(0, cycles) };
}

function firstThatWorks(attempt) {
  for (let tries = 0; tries < TRIES; tries++) {
    const made = attempt();
    if (made) return made;
  }
  return null;
}

/** `chains` has the number of steps for each move. Null where it gets stuck. */
export function unplay(chains, random) {
  let stacks = Array(SIZE.width).fill("");
  const pieces = [];
  for (const steps of chains.toReversed()) {
    for (let step = steps; step > 1 && stacks; step--) stacks = firstThatWorks(() => unclear(stacks, random));
    // The first step and the piece that sets it off must be found together.
    const move =
      stacks &&
      firstThatWorks(() => {
        const landed = steps === 0 ? stacks : unclear(stacks, random);
        return landed && lift(landed, random);
      });
    if (!move) return null;
    stacks = move.stacks;
    pieces.unshift(move.piece);
  }
  return { board: boardOf(stacks), pieces };
}
