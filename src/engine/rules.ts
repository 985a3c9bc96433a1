import type { Board } from "./board.ts";
import type { Piece } from "./piece.ts";
import type { Size } from "./well.ts";

export const TICKS_PER_SECOND = 60;

/** The falling piece moves in units, this many to a row: 2⁶·3²·5·7·11, which every speed divides. */
export const ROW = 221_760;

export const MAX_LEVEL = 99;

export type Goal = { readonly kind: "clear" } | { readonly kind: "chain"; readonly steps: number };

/** Every delay, in ticks. */
type Timings = {
  readonly countdown: number;
  /** Null where a resting piece waits to be dropped. */
  readonly lock: number | null;
  readonly burst: number;
  readonly collapse: number;
  readonly entry: number;
};

/** The first well of a match, or the second. A solo game has only the first. */
export type WellIndex = 0 | 1;
export type Pair<Thing> = readonly [Thing, Thing];

/** The numbers of a match. Times are in ticks. */
export interface Versus {
  readonly winsNeeded: number;
  readonly betweenRounds: number;
  readonly ticksPerLevel: number;
  readonly meterHolds: number;
  /** The cost of one charge. */
  readonly rowCost: number;
  /** The delay from when rows arrive until they rise. */
  readonly warning: number;
  /** When the floors start to rise by themselves, and how often they do. */
  readonly endGameAt: number;
  readonly endGameEvery: number;
  /** The crush rows that each player starts a round with. */
  readonly handicap: Pair<number>;
  /** What each jewel adds to the meter, by step. The last holds for later steps. Null for 1, 2, 3 and so on. */
  readonly stepWeights: readonly number[] | null;
  /** The rows that one charge makes, two at once, and so on. Null for a row a charge. */
  readonly chargeRows: readonly number[] | null;
  /** How long rows take to reach the other well. Nothing that a player does reaches it sooner. */
  readonly flight: number;
  /** How many rows that have arrived are cancelled by each row of an attack. In flight it is always one for one. */
  readonly rowBlocks: number;
  /** The meter that each player starts a round with. */
  readonly startMeter: Pair<number>;
}

/** Plain data that, with a seed and the inputs, decides a whole game. */
export interface Rules extends Size {
  /** The row, from 0 at the floor, in which a piece's bottom jewel enters. */
  readonly entryRow: number;
  readonly colours: number;
  readonly startLevel: number;
  readonly startScore: number;
  /** Null where the level is fixed. */
  readonly jewelsPerLevel: number | null;
  /** Null where there is no magic piece. */
  readonly jewelsPerMagic: number | null;
  /** Units a tick at each level. The last holds for every level above it. */
  readonly speeds: readonly number[];
  readonly softDropSpeed: number;
  readonly timings: Timings;
  /** The jewels that are there at the start. They hold no triple. */
  readonly board: Board;
  /** The first pieces. Random ones follow, unless `hasFixedPieces`. */
  readonly pieces: readonly Piece[];
  readonly goal: Goal | null;
  /** In ticks, or null. A chain that is running when it comes still counts. */
  readonly timeLimit: number | null;
  /** In Flash, the full rows that the seed deals, with a marked jewel under them. Otherwise null. */
  readonly flashRows: number | null;
  /** The column of a marked jewel on the floor of `board`, which wins the game as Flash's does. Otherwise null. */
  readonly mark: number | null;
  /** Clearing this many jewels wins the game, as in Sprint. Otherwise null. */
  readonly jewelTarget: number | null;
  /** The game ends after this many pieces. Otherwise null. */
  readonly pieceLimit: number | null;
  /** Null in a solo game. In a match there are no points. */
  readonly versus: Versus | null;
}

export interface MatchRules extends Rules {
  readonly versus: Versus;
}

/** True for a puzzle, whose given pieces are all that there are. */
export function hasFixedPieces({ goal, pieceLimit }: Rules): boolean {
  return goal !== null && pieceLimit === null;
}

export function speedAt({ speeds }: Rules, level: number): number {
  return speeds[Math.min(level, speeds.length - 1)] ?? 0;
}

export function levelAfter(
  { startLevel, jewelsPerLevel, versus }: Rules,
  jewels: number,
  ticks: number,
): number {
  if (versus) return startLevel + Math.floor(ticks / versus.ticksPerLevel);
  return jewelsPerLevel === null ? startLevel : startLevel + Math.floor(jewels / jewelsPerLevel);
}

export function magicEarned({ jewelsPerMagic }: Rules, jewels: number): number {
  return jewelsPerMagic === null ? 0 : Math.floor(jewels / jewelsPerMagic);
}

/** True if a move with this chain, leaving this highest stack, meets the goal. */
export function meetsGoal(goal: Goal, steps: number, highest: number): boolean {
  return goal.kind === "clear" ? highest === 0 : steps >= goal.steps;
}
