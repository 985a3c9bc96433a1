import type { SkillLevel } from "../../bot/skills.ts";
import { type Choices, type Mode, modeRules } from "../../engine/modes.ts";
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
