import { makeBoard } from "./board.ts";
import type { Game, Phase } from "./game.ts";
import { makeMove } from "./piece.ts";

/** The phases as other programs know them: `clearing` is all the time between two pieces. */
export type PhaseName = "ready" | "falling" | "clearing" | "over";

const PHASE_NAMES: Record<Phase["kind"], PhaseName> = {
  ready: "ready",
  falling: "falling",
  bursting: "clearing",
  collapsing: "clearing",
  waiting: "clearing",
  over: "over",
};

export function phaseName(game: Game): PhaseName {
  return PHASE_NAMES[game.phase.kind];
}

/** The falling piece and its column, such as `RGB@6`. */
export function fallingMove({ phase }: Game): string | null {
  return phase.kind === "falling" ? makeMove(phase) : null;
}

/** The locked jewels, over a row of `=` for each crush row. */
export function shownBoard({ well }: Game): string[] {
  return [...makeBoard(well), ...Array<string>(well.floor).fill("=".repeat(well.width))];
}
