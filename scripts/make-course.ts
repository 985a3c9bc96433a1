// `npm run course` searches for two small positions for each lesson, and writes src/modes/course.json.

import { writeFileSync } from "node:fs";
import { type Board, makeBoard } from "../src/engine/board.ts";
import { type Move, makeMove } from "../src/engine/piece.ts";
import { drawPiece } from "../src/engine/queue.ts";
import { createRandom, drawBelow } from "../src/engine/random.ts";
import { createWell, stackJewel } from "../src/engine/well.ts";
import { modeRules } from "../src/modes/setup.ts";
import type { Example, LessonPlan } from "./course/plans.ts";
import { fitsPlan, isSound, PLANS, startsWell, traceOn } from "./course/plans.ts";

const rules = modeRules("practice");
const random = createRandom(1);
const MOVES_TRIED = 300;
/** Of this many sound examples, the two with the fewest jewels are kept. */
const CANDIDATES = 4;

const jewelsIn = ({ board }: Example) => board.join("").replaceAll(".", "").length;

/** A few jewels, close together. Leaving out two colours makes chains likelier. */
function drawBoard(jewels: number): Board {
  const [well, left, firstColour] = [createWell(rules), drawBelow(random, 3), 1 + drawBelow(random, 3)];
  for (let count = 0; count < jewels; count++)
    stackJewel(well, left + drawBelow(random, 4), firstColour + drawBelow(random, 4));
  return makeBoard(well);
}

function drawMove(): Move {
  return { piece: drawPiece(random, rules.colours), column: drawBelow(random, rules.width) };
}

/** Draws a start, and then tries moves at random for each piece in turn. */
function search(plan: LessonPlan): Example | null {
  const start = drawBoard(2 * plan.steps + 1 + drawBelow(random, 5));
  if (!startsWell(plan, start)) return null;
  const moves: Move[] = [];
  for (let board = start; moves.length <= plan.moves.length; ) {
    const move = Array.from({ length: MOVES_TRIED }, drawMove).find((tried) =>
      fitsPlan(plan, moves.length, board, tried),
    );
    if (move === undefined) return null;
    moves.push(move);
    board = traceOn(board, move).after;
  }
  return isSound(plan, { board: start, moves }) ? { board: start, moves } : null;
}

const lines = Object.entries(PLANS).map(([name, plan]) => {
  const found: Example[] = [];
  while (found.length < (plan.steps > 3 ? 2 : CANDIDATES))
    found.push(...[search(plan)].filter((example) => example !== null));
  const examples = found
    .sort((one, other) => jewelsIn(one) - jewelsIn(other))
    .slice(0, 2)
    .map(({ board, moves }) => ({ board: board.join("/"), moves: moves.map(makeMove).join(" ") }));
  console.log(name, examples);
  return [name, { steps: plan.steps, examples }] as const;
});
writeFileSync("src/modes/course.json", `${JSON.stringify(Object.fromEntries(lines), null, 2)}\n`);
