import { attackerOf, targetOf } from "../engine/attack.ts";
import { itemAt } from "../engine/lists.ts";
import type { Match } from "../engine/match.ts";
import type { WellIndex } from "../engine/rules.ts";
import type { Rung } from "../modes/options.ts";
import type { Judgement } from "./choose.ts";
import type { Contest, Tactics } from "./contest.ts";
import { BOTH_PIECES, type Pace, THIS_PIECE } from "./skills.ts";
import { type Standing, standingOf } from "./standing.ts";
import TUNED from "./versus-weights.json" with { type: "json" };
import WEIGHTS from "./weights.json" with { type: "json" };

export interface Opponent {
  readonly judgement: Judgement;
  readonly tactics: Tactics;
  readonly pace: Pace;
  /** The ticks from having a reason to attack until the opponent presses Attack. */
  readonly reaction: number;
  /** True if the opponent spends each charge as it comes. */
  readonly attacksAtOnce?: boolean;
  /** True if, in a party, the opponent keeps its meter to block with while its attacker has rows ready. */
  readonly guards?: boolean;
  /** For the benchmark: fixed standings that the opponent uses instead of looking at those wells. */
  readonly assumes?: { readonly target?: Standing; readonly attacker?: Standing };
}

const { weights, tactics } = TUNED;

/** A style that clears jewels as soon as it can, and ignores the meter. */
export const LOW_KEEPER = { weights: WEIGHTS.survive, tactics: { ...tactics, meter: 0, kill: 0 } };

/** Below the top rung, an opponent does not wait for the rival's meter to be low. A player can learn to use that. */
const UNWARY = { ...tactics, wary: 0, savesUp: 8 };

const QUICK_HANDS = { pace: { think: 22, press: 7 }, reaction: 18 };

/** The ladder, weakest first. */
export const OPPONENTS: Record<Rung, Opponent> = {
  1: {
    judgement: { weights: LOW_KEEPER.weights, effort: THIS_PIECE, overlooks: 45, slips: 30 },
    tactics: LOW_KEEPER.tactics,
    pace: { think: 90, press: 20 },
    reaction: 240,
    attacksAtOnce: true,
  },
  2: {
    judgement: { weights: LOW_KEEPER.weights, effort: THIS_PIECE, overlooks: 10, slips: 4 },
    tactics: LOW_KEEPER.tactics,
    pace: { think: 50, press: 13 },
    reaction: 42,
    attacksAtOnce: true,
  },
  3: {
    judgement: { weights, effort: THIS_PIECE, overlooks: 12, slips: 3 },
    // Rungs 3 and 4 set off their chains early, since they make too many mistakes to stand tall.
    tactics: { ...UNWARY, meter: 1.3 * tactics.meter },
    pace: { think: 40, press: 11 },
    reaction: 36,
  },
  4: {
    judgement: { weights, effort: { ...BOTH_PIECES, candidates: 3 }, overlooks: 7, slips: 2 },
    tactics: { ...UNWARY, meter: 1.1 * tactics.meter },
    pace: { think: 32, press: 9 },
    reaction: 30,
    guards: true,
  },
  5: {
    judgement: { weights, effort: { ...BOTH_PIECES, candidates: 4 }, overlooks: 5, slips: 2 },
    tactics: UNWARY,
    ...QUICK_HANDS,
    guards: true,
  },
  6: {
    judgement: { weights, effort: { depth: 3, futures: 4, nodes: 280 }, overlooks: 0, slips: 0 },
    tactics,
    ...QUICK_HANDS,
    guards: true,
  },
};

/** The match as this opponent sees it. */
export function contestOf(match: Match, well: WellIndex, { tactics, assumes }: Opponent): Contest {
  const { versus, height } = match.rules;
  const { floor } = itemAt(match.sides, well).game.well;
  const target = assumes?.target ?? standingOf(match, targetOf(match, well));
  const attacker = assumes?.attacker ?? standingOf(match, attackerOf(match, well));
  return { versus, height, floor, own: standingOf(match, well), target, attacker, tactics };
}
