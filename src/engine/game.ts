import { wellOf } from "./board.ts";
import { type Chain, createChain } from "./chain.ts";
import type { Falling } from "./falling.ts";
import type { Move, Piece } from "./piece.ts";
import { createQueue, type Queue } from "./queue.ts";
import { createRandom, drawBelow } from "./random.ts";
import { type GameSpec, levelAfter, type Rules, type WellIndex } from "./rules.ts";
import { type Cell, cloneWell, jewelAt, type PlacedJewel, stackJewel, type Well } from "./well.ts";

/** An input acts once, on the tick that it is given. A held soft drop is one `softDrop` on every tick. */
export type Input = "left" | "right" | "cycleUp" | "cycleDown" | "softDrop" | "hardDrop" | "attack";

export const ENDINGS = ["toppedOut", "solved", "outOfPieces", "timeUp", "cleared", "won"] as const;
export type Ending = (typeof ENDINGS)[number];

export type Phase =
  | { readonly kind: "ready"; ticksLeft: number }
  | Falling
  // The jewels of a step are still in the well while they burst. In the collapse, `cells` are where they were.
  | { readonly kind: "bursting" | "collapsing"; ticksLeft: number; readonly cells: readonly Cell[] }
  | { readonly kind: "waiting"; ticksLeft: number }
  | { readonly kind: "over"; readonly ending: Ending };

/** What happened in a tick. An event carries all that its listeners need, so none has to read the live well. */
export type GameEvent =
  | { readonly kind: "enter"; readonly piece: Piece }
  // `column` is where the piece is afterwards.
  | { readonly kind: "slide" | "blocked"; readonly by: -1 | 1; readonly column: number }
  | { readonly kind: "cycle"; readonly up: boolean; readonly column: number }
  // One for each row boundary that a soft drop reaches.
  | { readonly kind: "softDrop"; readonly column: number }
  | { readonly kind: "hardDrop"; readonly column: number; readonly fromY: number; readonly toY: number }
  // `points` are those of the landing itself: a magic piece on the floor.
  | { readonly kind: "lock"; readonly move: Move; readonly row: number; readonly points: number }
  | {
      readonly kind: "step";
      readonly step: number;
      readonly cells: readonly PlacedJewel[];
      readonly points: number;
      /** The points of the whole chain so far. */
      readonly total: number;
      /** Where the magic piece landed, if that is what clears these jewels. */
      readonly magicAt: Cell | null;
    }
  // The well is still again, after one step or more.
  | { readonly kind: "chainEnd"; readonly steps: number; readonly points: number }
  | { readonly kind: "level"; readonly level: number }
  | { readonly kind: "over"; readonly ending: Ending }
  // In a match. Of the rows that an attack makes, some block those coming, some lower the floor, and the rest are sent.
  | { readonly kind: "attack"; readonly rows: number; readonly blocked: number; readonly sent: number }
  // This well's rows have met those of their target, after `distance` ticks of their flight.
  | {
      readonly kind: "collision";
      readonly rows: number;
      readonly target: WellIndex;
      readonly distance: number;
    }
  // Rows have arrived, and will rise.
  | { readonly kind: "warning"; readonly rows: number }
  | { readonly kind: "floor"; readonly by: number }
  // This well's round is over, in this place. The place is null in a drawn duel, which does not count.
  | { readonly kind: "placed"; readonly place: number | null }
  // Every well gets these two.
  | { readonly kind: "roundEnd" }
  | { readonly kind: "round" };

/** All the state of a game. It is plain data, so a copy of it plays on by itself. */
export interface Game extends GameSpec {
  readonly well: Well;
  readonly queue: Queue;
  readonly chain: Chain;
  phase: Phase;
  /** The column of the marked jewel, which is on the floor. Null if there is none, and once it is cleared. */
  mark: number | null;
  /** The game's own clock. It starts after the countdown, and stops at the time limit or as the target is met. */
  ticks: number;
  score: number;
  jewels: number;
  /** Pieces that have locked. */
  pieces: number;
  longestChain: number;
  /** The piece, counted from 1, that first set off a chain so long. */
  chainAt: number;
}

export function createGame({ rules, goal }: GameSpec, seed: number): Game {
  const well = wellOf(rules, rules.board);
  return {
    rules,
    goal,
    well,
    mark: rules.flashRows === null ? rules.mark : dealFlash(well, rules.flashRows, rules, seed),
    queue: createQueue(rules, seed),
    chain: createChain(),
    phase: { kind: "ready", ticksLeft: rules.timings.countdown },
    ticks: 0,
    score: rules.startScore,
    jewels: 0,
    pieces: 0,
    longestChain: 0,
    chainAt: 0,
  };
}

/** Creates an independent copy of the game. It shares only what never changes. */
export function copyGame(game: Game): Game {
  const { well, queue, chain, phase } = game;
  return {
    ...game,
    well: cloneWell(well),
    queue: { ...queue, random: { ...queue.random } },
    chain: { ...chain, latestStep: { ...chain.latestStep } },
    phase: { ...phase },
  };
}

export function levelOf(game: Game): number {
  return levelAfter(game.rules, game.jewels, game.ticks);
}

/** Sets the well's stream of numbers apart from the pieces'. */
const STREAM = 0x464c5348;

/** The directions from a cell to the cells that are filled before it. */
const BEHIND = [
  [-1, 0],
  [0, -1],
  [-1, -1],
  [1, -1],
] as const;

/** Fills an empty well's lowest rows so that they hold no triple, and gives the column of the marked jewel. */
function dealFlash(well: Well, rows: number, { colours }: Rules, seed: number): number {
  const random = createRandom(seed ^ STREAM);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < well.width; column++) {
      const makesTriple = (jewel: number) =>
        BEHIND.some(([across, up]) =>
          [1, 2].every((paces) => jewelAt(well, column + paces * across, row + paces * up) === jewel),
        );
      // Four ways can rule out four colours at most, and Flash has more.
      let jewel = 1 + drawBelow(random, colours);
      while (makesTriple(jewel)) jewel = 1 + drawBelow(random, colours);
      stackJewel(well, column, jewel);
    }
  }
  return Math.floor(well.width / 2) - drawBelow(random, 2);
}
