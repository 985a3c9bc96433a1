import type { Board } from "./board.ts";
import type { Piece } from "./piece.ts";
import type { Size } from "./well.ts";

export const TICKS_PER_SECOND = 60;

/** The falling piece moves in units, this many to a row: 2⁶·3²·5·7·11, which every speed divides. */
export const ROW = 221_760;

export const MAX_LEVEL = 99;

/** The most wells in one match. */
export const MAX_WELLS = 40;

/** A goal that one move meets: an empty well, or a chain of this many steps. */
export type PuzzleGoal = { readonly kind: "clear" } | { readonly kind: "chain"; readonly steps: number };

/** What wins a game in one well. */
export type Goal =
  | PuzzleGoal
  | { readonly kind: "jewels"; readonly jewels: number }
  // Clear the marked jewel.
  | { readonly kind: "mark" };

/** Every delay, in ticks. */
type Timings = {
  readonly countdown: number;
  /** Null where a resting piece waits to be dropped. */
  readonly lock: number | null;
  readonly burst: number;
  readonly collapse: number;
  readonly entry: number;
};

/** A well's place in a game's list of wells, from 0. It is the same on every machine. */
export type WellIndex = number;

/** The numbers of a match. Times are in ticks. */
export interface Versus {
  /** Two for a duel, and more for a party. */
  readonly wells: number;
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
  /** The crush rows that each well starts a round with. A well past the end of the list has none. */
  readonly handicap: readonly number[];
  /** What each jewel adds to the meter, by step. The last holds for later steps. Null for 1, 2, 3 and so on. */
  readonly stepWeights: readonly number[] | null;
  /** The rows that one charge makes, two at once, and so on. Null for a row a charge. */
  readonly chargeRows: readonly number[] | null;
  /** How long rows take to reach their target. Nothing that a player does reaches it sooner. */
  readonly flight: number;
  /** How many rows that have arrived are cancelled by each row of an attack. In flight it is always one for one. */
  readonly rowBlocks: number;
  /** The meter that each well starts a round with. A well past the end of the list has none. */
  readonly startMeter: readonly number[];
}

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
  /** The first pieces. Random ones follow, up to `pieceLimit`. */
  readonly pieces: readonly Piece[];
  /** In ticks, or null. A chain that is running when it comes still counts. */
  readonly timeLimit: number | null;
  /** In Flash, the full rows that the seed deals, with a marked jewel under them. Otherwise null. */
  readonly flashRows: number | null;
  /** The column of a marked jewel on the floor of `board`. Otherwise null. */
  readonly mark: number | null;
  /** The game ends after this many pieces. Otherwise null. */
  readonly pieceLimit: number | null;
  /** Null in a solo game. In a match there are no points. */
  readonly versus: Versus | null;
}

export interface MatchRules extends Rules {
  readonly versus: Versus;
}

/** Plain data that, with a seed and the inputs, decides a whole game. */
export interface GameSpec {
  readonly rules: Rules;
  /** Null where play goes on until a limit or the rim ends it. In a match, the last well standing wins. */
  readonly goal: Goal | null;
}

export function wellCount({ versus }: Rules): number {
  return versus?.wells ?? 1;
}

/** True if the given pieces are all that there are, as in a puzzle. */
export function hasFixedPieces({ pieces, pieceLimit }: Rules): boolean {
  return pieceLimit !== null && pieceLimit <= pieces.length;
}

export function isPuzzleGoal(goal: Goal | null): goal is PuzzleGoal {
  return goal?.kind === "clear" || goal?.kind === "chain";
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
export function meetsGoal(goal: PuzzleGoal, steps: number, highest: number): boolean {
  return goal.kind === "clear" ? highest === 0 : steps >= goal.steps;
}
