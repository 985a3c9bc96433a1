import type { SkillLevel } from "../modes/options.ts";
import type { Rollouts } from "./rollouts.ts";
import type { Effort } from "./search.ts";

export type Aim = "survive" | "chain";

/** How fast a bot presses, in ticks. */
export interface Pace {
  /** The delay from a piece's entry to the first press. */
  readonly think: number;
  /** The delay between presses. */
  readonly press: number;
}

export interface Mistakes {
  /** The percentage of moves that the bot overlooks, and that it misses by one press. */
  readonly overlooks: number;
  readonly slips: number;
}

interface Skill extends Mistakes {
  /** The search effort for `chain` (deep) and for `survive` (quick). */
  readonly quick: Effort;
  readonly deep: Effort;
  /** For `chain`, rollouts replace the `deep` search in the well that the network was trained on. */
  readonly rollouts?: Rollouts;
  readonly pace: Pace;
}

export const THIS_PIECE: Effort = { depth: 1, futures: 0, nodes: 0 };
export const BOTH_PIECES: Effort = { depth: 2, futures: 0, nodes: 0 };

export const SKILLS: Record<SkillLevel, Skill> = {
  1: { quick: THIS_PIECE, deep: THIS_PIECE, overlooks: 35, slips: 15, pace: { think: 70, press: 16 } },
  2: { quick: THIS_PIECE, deep: THIS_PIECE, overlooks: 10, slips: 4, pace: { think: 45, press: 12 } },
  3: { quick: BOTH_PIECES, deep: BOTH_PIECES, overlooks: 12, slips: 3, pace: { think: 32, press: 9 } },
  4: {
    quick: BOTH_PIECES,
    deep: { depth: 3, futures: 6, nodes: 1200 },
    overlooks: 2,
    slips: 1,
    pace: { think: 22, press: 7 },
  },
  5: {
    quick: { depth: 3, futures: 4, nodes: 280 },
    deep: { depth: 5, futures: 10, nodes: 16_000 },
    rollouts: { rounds: [6, 3, 2], guesses: 3, breadth: 3, loss: -60 },
    overlooks: 0,
    slips: 0,
    pace: { think: 14, press: 5 },
  },
};

/** The pace of a quick player. Hints and reviews suggest only moves that this pace can reach. */
export const QUICK_PACE: Pace = { think: 12, press: 6 };
