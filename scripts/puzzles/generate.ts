// Generates a puzzle by playing backwards from an empty well, so that every jewel has a part in it.
import { type Board, wellOf } from "../../src/engine/board.ts";
import { createChain, markStep } from "../../src/engine/chain.ts";
import { drawBelow, type Random } from "../../src/engine/random.ts";
import { type Cell, markedCells } from "../../src/engine/well.ts";

const SIZE = { width: 6, height: 13 };
const MAX_STACK = 9;
const TRIES = 300;

/** Horizontal is listed twice, to make it twice as likely. */
const DIRECTIONS = [
  [1, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** One string for each column, with its jewels from the floor up. */
type Stacks = readonly string[];

function pick<Item>(random: Random, items: ArrayLike<Item>): Item {
  const item = items[drawBelow(random, items.length)];
  if (item === undefined) throw new Error("there is nothing to pick from");
  return item;
}

function boardOf(stacks: Stacks): Board {
  const height = Math.max(...stacks.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) =>
    stacks.map((stack) => stack[row] ?? ".").join(""),
  ).reverse();
}

function cellsThatClear(stacks: Stacks): Cell[] {
  const well = wellOf(SIZE, boardOf(stacks));
  markStep(well, createChain());
  return markedCells(well);
}

/** Undoes a chain step: inserts a random line. Returns null unless that line, and nothing else, would clear. */
function insertLine(stacks: Stacks, random: Random): Stacks | null {
  const [across, up] = pick(random, DIRECTIONS);
  const colour = pick(random, "ROYGBP");
  const first = drawBelow(random, SIZE.width);
  const bottom = drawBelow(random, (stacks[first] ?? "").length + 1);
  const cells = Array.from(
    { length: pick(random, [3, 3, 3, 3, 3, 4]) },
    (_, place) => [first + place * across, bottom + place * up] as const,
  );
  const before = [...stacks];
  for (const [column, row] of cells) {
    const stack = before[column];
    if (stack === undefined || row < 0 || row > stack.length || stack.length === MAX_STACK) return null;
    before[column] = stack.slice(0, row) + colour + stack.slice(row);
  }
  const marked = cellsThatClear(before);
  const isAlone =
    marked.length === cells.length &&
    cells.every(([x, y]) => marked.some(({ column, row }) => column === x && row === y));
  return isAlone ? before : null;
}

/** Undoes a landing: takes a piece off a random stack, and cycles it. Returns null if a line would be left. */
function removePiece(stacks: Stacks, random: Random): { stacks: Stacks; piece: string } | null {
  const column = drawBelow(random, SIZE.width);
  const stack = stacks[column] ?? "";
  const piece = [...stack.slice(-3)].reverse().join("");
  const before = stacks.with(column, stack.slice(0, -3));
  if (new Set(piece).size < 2 || piece.length < 3 || cellsThatClear(before).length > 0) return null;
  const cycles = drawBelow(random, 3);
  return { stacks: before, piece: piece.slice(cycles) + piece.slice(0, cycles) };
}

function retry<Made>(attempt: () => Made | null): Made | null {
  for (let tries = 0; tries < TRIES; tries++) {
    const made = attempt();
    if (made) return made;
  }
  return null;
}

/** Undoes a whole move whose chain has this many steps. */
function undoMove(stacks: Stacks, steps: number, random: Random): ReturnType<typeof removePiece> {
  if (steps > 1) {
    const before = retry(() => insertLine(stacks, random));
    return before && undoMove(before, steps - 1, random);
  }
  // The first step and the piece that sets it off must be found together.
  return retry(() => {
    const landed = steps === 0 ? stacks : insertLine(stacks, random);
    return landed && removePiece(landed, random);
  });
}

/** `chains` gives the number of steps for each move of the solution. Returns null if it gets stuck. */
export function generatePuzzle(
  chains: readonly number[],
  random: Random,
): { board: Board; pieces: string[] } | null {
  let stacks: Stacks = Array<string>(SIZE.width).fill("");
  const pieces: string[] = [];
  for (const steps of chains.toReversed()) {
    const move = undoMove(stacks, steps, random);
    if (move === null) return null;
    stacks = move.stacks;
    pieces.unshift(move.piece);
  }
  return { board: boardOf(stacks), pieces };
}
