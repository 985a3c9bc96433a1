// A match as an opponent sees it, and the values that decide how it plays one.

import { rowsForMeter, rowsToBlock } from "../engine/meter.ts";
import type { Versus } from "../engine/rules.ts";
import type { Standing } from "./standing.ts";

/** Heights and margins are in rows. */
export interface Tactics {
  /** The worth of each point of the meter. The higher it is, the sooner a chain is set off. */
  readonly meter: number;
  /** The cost of the square of how far the attacker could push the bot's stack past `caution` under the rim. */
  readonly fear: number;
  readonly caution: number;
  /** The worth of having enough to push the target to within `boldness` of the rim. */
  readonly kill: number;
  readonly boldness: number;
  /** The bot attacks when that would leave the target this near the rim, even after a block. */
  readonly strikeAt: number;
  /** The bot attacks when it has this many rows, less `harass` for each row of the target's height. */
  readonly savesUp: number;
  readonly harass: number;
  /** The bot waits for this many more rows for each row that the target has ready to block with. */
  readonly wary: number;
  /** The bot also attacks when its chain would overfill the meter by this many charges, which then block the answer. */
  readonly spill: number;
  /** The bot blocks when its stack would come this near the rim. */
  readonly defendAt: number;
}

export interface Contest {
  readonly versus: Versus;
  /** The height of the whole well, crush rows included. */
  readonly height: number;
  /** The number of crush rows in the bot's well. */
  readonly floor: number;
  readonly own: Standing;
  /** The well that the bot attacks, and the one that attacks it. In a duel they are the same. */
  readonly target: Standing;
  readonly attacker: Standing;
  readonly tactics: Tactics;
}

/** About the mean height of a chain builder's highest stack. */
const USUAL_TOP = 8;

/** The rows that a meter makes. Points beyond its capacity are lost. */
export function rowsFor(versus: Versus, meter: number): number {
  return rowsForMeter(versus, Math.min(meter, versus.meterHolds));
}

/** The rows that a meter could block, once they have arrived. */
export function blockedBy(versus: Versus, meter: number): number {
  return versus.rowBlocks * rowsFor(versus, meter);
}

/** The rows of the bot's attack that would be spent on blocking and on lowering its own floor. */
export function rowsKept({ versus, own }: Contest): number {
  return rowsToBlock(versus, own.coming) + own.removable;
}

/** How much taller than usual the target will stand: negative for a low well. */
export function tallnessOf({ top, coming }: Standing): number {
  return top + coming - USUAL_TOP;
}

/** The rows that an attack must make to bring the target's stack to the rim, if the target blocks all that it can. */
export function rowsToRim(contest: Contest): number {
  const { versus, height, target } = contest;
  return rowsKept(contest) + height - target.top - target.coming + blockedBy(versus, target.meter);
}
