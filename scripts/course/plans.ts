import { type Growth, growthOf, type Shape, shapesOf } from "../../src/bot/shapes.ts";
import { solve } from "../../src/bot/solve.ts";
import { type Trace, traceMove } from "../../src/bot/trace.ts";
import { type WaitingChain, waitingChainIn } from "../../src/bot/waiting.ts";
import type { Board } from "../../src/engine/board.ts";
import { makeJewel } from "../../src/engine/jewel.ts";
import { type Move, makePiece, PIECE_LENGTH } from "../../src/engine/piece.ts";
import { type Position, resolve } from "../../src/engine/resolve.ts";
import { modeRules } from "../../src/modes/setup.ts";

/** What a lesson's positions must show. Its last piece sets off a chain of `steps`. */
export interface LessonPlan {
  readonly steps: number;
  /** The shape of that chain's last step, if it matters. */
  readonly shape?: Shape;
  /** What each piece before the last does. `build` makes the chain where none was waiting. */
  readonly moves: readonly ("build" | Exclude<Growth, "other">)[];
}

/** In the order of the course. */
export const PLANS: Readonly<Record<string, LessonPlan>> = {
  splitColumn: { steps: 2, shape: "splitColumn", moves: ["build"] },
  rowDrop: { steps: 2, shape: "rowDrop", moves: ["build"] },
  rowPair: { steps: 2, shape: "rowPair", moves: ["build"] },
  diagonalDrop: { steps: 2, shape: "diagonalDrop", moves: ["build"] },
  diagonalPair: { steps: 2, shape: "diagonalPair", moves: ["build"] },
  dump: { steps: 2, moves: ["dump", "dump"] },
  tail: { steps: 3, shape: "splitColumn", moves: ["tail"] },
  diagonalTail: { steps: 3, shape: "diagonalDrop", moves: ["tail"] },
  head: { steps: 3, moves: ["head"] },
  twoTails: { steps: 4, moves: ["tail", "tail"] },
  twoHeads: { steps: 4, moves: ["head", "head"] },
  together: { steps: 4, moves: ["tail", "dump", "head"] },
};

export interface Example {
  readonly board: Board;
  readonly moves: readonly Move[];
}

const RULES = modeRules("practice");
const BLANK: Position = { ...RULES, level: 0, moves: [], goal: null, title: null };
/** In rows. The lesson's words stand above the stacks. */
const HIGHEST = 6;

export function traceOn(board: Board, move: Move): Trace {
  return traceMove({ ...RULES, board, piece: move.piece, next: null }, move);
}

/** True if the board is still, and has the chain waiting that the lesson starts from. */
export function startsWell({ steps, moves }: LessonPlan, board: Board): boolean {
  if (resolve({ ...BLANK, board }).chains[0]?.length) return false;
  const waiting = waitingChainIn(RULES, board).steps;
  return moves[0] === "build"
    ? waiting < 2
    : waiting === steps - moves.filter((role) => role !== "dump").length;
}

/** True if this move, the lesson's move of that index, does what the plan says. */
export function fitsPlan(
  { steps, shape, moves }: LessonPlan,
  index: number,
  board: Board,
  move: Move,
): boolean {
  const [role, trace] = [moves[index], traceOn(board, move)];
  // Lines of three only, so that each step is plain to see.
  const showsChain = (chain: Trace | WaitingChain) =>
    chain.steps === steps &&
    chain.cleared.length === PIECE_LENGTH * steps &&
    (shape === undefined || shape === shapesOf(chain).at(-1));
  if (role === undefined) return showsChain(trace);
  if (trace.steps > 0 || trace.highest > HIGHEST) return false;
  const [before, after] = [waitingChainIn(RULES, board), waitingChainIn(RULES, trace.after)];
  if (index === moves.length - 1 && !showsChain(after)) return false;
  if (role === "build") return true;
  const buries = move.column === before.trigger.column;
  if (role === "dump" && makePiece(move.piece).includes(makeJewel(before.trigger.jewel))) return false;
  return (
    after.steps === before.steps + Number(role !== "dump") &&
    growthOf(before, after) === role &&
    buries === (role === "head")
  );
}

/** True if the goal takes every piece, and no way to it avoids the lesson's shapes. */
export function isSound({ steps, shape }: LessonPlan, { board, moves }: Example): boolean {
  const { solutions } = solve({
    ...RULES,
    board,
    pieces: moves.map(({ piece }) => piece),
    goal: { kind: "chain", steps },
  });
  return solutions.every((solution) => {
    const last = solution.at(-1);
    if (last === undefined || solution.length < moves.length) return false;
    const before = resolve({ ...BLANK, board, moves: solution.slice(0, -1) }).board;

    return shape === undefined || shapesOf(traceOn(before, last)).includes(shape);
  });
}
