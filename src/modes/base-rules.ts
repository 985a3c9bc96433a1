// The rule values that the modes are built from.

import { COLOURS } from "../engine/jewel.ts";
import { PIECE_LENGTH } from "../engine/piece.ts";
import { ROW, type Rules, TICKS_PER_SECOND, type Versus } from "../engine/rules.ts";
import type { Size } from "../engine/well.ts";

/** By level. The speed eases a little at levels 6, 11 and 16. */
const TICKS_PER_ROW = [60, 40, 28, 18, 12, 8, 16, 11, 8, 6, 4, 7, 5, 4, 3, 2, 4, 3, 2, 1.5, 1];

export const JEWELS_PER_MAGIC = 150;

/** The size and the entry row of a well. The classic well shows the whole piece as it enters; any other, one jewel. */
export function wellRules({ width, height }: Size) {
  return { width, height, entryRow: width === 10 && height === 14 ? height - PIECE_LENGTH : height - 1 };
}

export const WIDE: Rules = {
  ...wellRules({ width: 10, height: 14 }),
  colours: COLOURS,
  startLevel: 0,
  startScore: 0,
  jewelsPerLevel: 35,
  jewelsPerMagic: null,
  speeds: TICKS_PER_ROW.map((ticks) => ROW / ticks),
  softDropSpeed: ROW / 2,
  timings: { countdown: 90, lock: 30, burst: 12, collapse: 12, entry: 12 },
  board: [],
  pieces: [],
  timeLimit: null,
  flashRows: null,
  versus: null,
  mark: null,
  pieceLimit: null,
};

export const NARROW: Rules = { ...WIDE, ...wellRules({ width: 6, height: 13 }) };

export const VERSUS: Versus = {
  wells: 2,
  winsNeeded: 2,
  betweenRounds: 150,
  ticksPerLevel: 30 * TICKS_PER_SECOND,
  endGameAt: 120 * TICKS_PER_SECOND,
  endGameEvery: 10 * TICKS_PER_SECOND,
  handicap: [0, 0],
  startMeter: [0, 0],
  meterHolds: 160,
  rowCost: 20,
  warning: 90,
  stepWeights: [1, 3, 4, 5],
  chargeRows: [1, 2, 4, 6, 8, 10, 12, 14],
  // Half a second covers 300 ms between two players, with jitter and the batching of their inputs.
  flight: 30,
  // An attack into a full meter loses by the exchange, so it pays to watch the other well.
  rowBlocks: 2,
};

/** One round, whose floors rise sooner and faster than a duel's: with those, weak players took three and a half minutes. */
export const PARTY: Versus = {
  ...VERSUS,
  winsNeeded: 1,
  endGameAt: 60 * TICKS_PER_SECOND,
  endGameEvery: 6 * TICKS_PER_SECOND,
};

/** The ticks to a row that a player may choose for a soft drop. None is faster than a hard drop, so all of them rank. */
export const SOFT_DROPS = [1, 2, 3, 4] as const;

export function withSoftDrop(rules: Rules, ticksARow: number): Rules {
  return { ...rules, softDropSpeed: ROW / ticksARow };
}

/** Nothing falls, and nothing locks, until it is dropped. */
export function withoutGravity(rules: Rules): Rules {
  return withoutCountdown({ ...rules, speeds: [0], timings: { ...rules.timings, lock: null } });
}

export function withoutCountdown(rules: Rules): Rules {
  return { ...rules, timings: { ...rules.timings, countdown: 0 } };
}
