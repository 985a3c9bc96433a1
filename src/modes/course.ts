// The course on building chains. `npm run course` finds its positions.

import type { Board } from "../engine/board.ts";
import { parseMove } from "../engine/piece.ts";
import { cyclesOf } from "../engine/reach.ts";
import LESSONS from "./course.json" with { type: "json" };
import { modeRules, modeSetup, positionSetup, type Setup } from "./setup.ts";

export type CourseName = keyof typeof LESSONS | "drill";

export type Stage = "outline" | "unaided" | "random";

/** The pieces that a random stage allows for each step of its goal, and a drill. */
const PIECES_A_STEP = { random: 5, drill: 8 };

const { width, height } = modeRules("drill");

function exampleOf(steps: number, example: { readonly board: string; readonly moves: string } | undefined) {
  const moves = (example?.moves ?? "").split(" ").flatMap((text) => parseMove(text) ?? []);
  // The pieces come in no particular cycle, so that their order gives nothing away.
  const pieces = moves.map(({ piece }) => Math.min(...cyclesOf(piece)));
  const board = example?.board ? example.board.split("/") : [];
  return {
    moves,
    setup: positionSetup({
      width,
      height,
      level: 0,
      board,
      moves: [],
      pieces,
      goal: { kind: "chain", steps },
      title: null,
    }),
  };
}

function drillSetup(name: string, steps: number, pieceLimit: number, board: Board = []): Setup {
  const setup = modeSetup("drill");
  return {
    ...setup,
    id: `drill/${name}`,
    rules: { ...setup.rules, board, pieceLimit },
    goal: { kind: "chain", steps },
  };
}

export const COURSE = Object.entries(LESSONS).flatMap(([key, { steps, examples }]) => {
  const name = key as CourseName;
  const [first, second] = [exampleOf(steps, examples[0]), exampleOf(steps, examples[1])];
  return [
    { setup: first.setup, lesson: { name, cycles: true, stage: "outline", outline: first.moves } },
    { setup: second.setup, lesson: { name, cycles: true, stage: "unaided" } },
    {
      setup: drillSetup(name, steps, PIECES_A_STEP.random * steps, first.setup.rules.board),
      lesson: { name, cycles: true, stage: "random" },
    },
  ] as const;
});

export const DRILLS = [3, 4, 5, 6, 8].map((steps) => ({
  setup: drillSetup(`chain-${steps}`, steps, PIECES_A_STEP.drill * steps),
  lesson: { name: "drill", cycles: true } as const,
}));
