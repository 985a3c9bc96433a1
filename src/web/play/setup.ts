import type { SkillLevel } from "../../bot/skills.ts";
import { type Choices, type Mode, modeRules, positionRules } from "../../engine/modes.ts";
import type { Position } from "../../engine/position.ts";
import { resolve } from "../../engine/resolve.ts";
import type { Rules } from "../../engine/rules.ts";

/** Which game to play. A restart plays the same setup again. */
export interface Setup {
  readonly mode: Mode | "puzzle";
  readonly rules: Rules;
  /** Null for a new seed every time or, in Daily, the day's. */
  readonly seed: number | null;
  /** A position's own title. */
  readonly title: string | null;
  /** The skill of the computer, where it is the second player. */
  readonly opponent: SkillLevel | null;
}

export function modeSetup(mode: Mode, level = 0, seed: number | null = null, choices: Choices = {}): Setup {
  return {
    mode,
    rules: modeRules(mode, level, choices),
    seed,
    title: null,
    opponent: mode === "versus-cpu" ? 1 : null,
  };
}

export function computerSetup(opponent: SkillLevel): Setup {
  return { ...modeSetup("versus-cpu"), opponent };
}

/** From the well that its moves leave: a puzzle if it has a goal, and otherwise Practice. */
export function positionSetup(position: Position, seed: number | null): Setup {
  const { goal, title } = position;
  return {
    mode: goal ? "puzzle" : "practice",
    rules: positionRules(position, resolve(position).board),
    seed,
    title,
    opponent: null,
  };
}

/** Hints, and undo. */
export function hasHelp({ mode }: Setup): boolean {
  return mode === "practice" || mode === "puzzle";
}
