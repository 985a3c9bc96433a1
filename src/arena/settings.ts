// The arena's defaults and limits. The command reads them for its help without loading the arena.

import { OPPONENT_NAMES, RUNGS, type Rung } from "../modes/options.ts";

export const DEFAULTS = { rounds: 20, seed: 1, pace: "giralda", timeout: 10 };

export const MAX_ROUNDS = 100_000;
export const MAX_TIMEOUT = 86_400;

export const NAMES = RUNGS.map((rung) => OPPONENT_NAMES[rung].toLowerCase());

export function rungNamed(name: string): Rung | undefined {
  return RUNGS[NAMES.indexOf(name.trim().toLowerCase())];
}
