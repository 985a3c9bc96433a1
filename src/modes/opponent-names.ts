import type { Rung } from "./options.ts";

/** The same in every language. */
export const OPPONENT_NAMES: Record<Rung, string> = {
  1: "Caracol",
  2: "Chispa",
  3: "Granada",
  4: "Giralda",
  5: "Lucero",
  6: "Duende",
};
