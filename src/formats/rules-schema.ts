import * as v from "valibot";
import { COLOURS } from "../engine/jewel.ts";
import { parsePiece } from "../engine/piece.ts";
import { type Goal, MAX_WELLS, type Rules } from "../engine/rules.ts";
import { ANY_WELL } from "../engine/well.ts";
import { MAX_TICKS, Speed, wholeNumber } from "./limits.ts";

/** The most pieces that a position file can give, plus the two that Practice may put before them. */
const MAX_GIVEN_PIECES = 100_002;

const Delay = wholeNumber(1, 3600);

const Board = v.pipe(v.array(v.pipe(v.string(), v.regex(/^[ROYGBP.]{3,32}$/))), v.maxLength(67));

/** A well that a result claims, which may have crush rows. */
export const ShownBoard = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[ROYGBP.=]{3,32}$/))),
  v.maxLength(1000),
);

const Table = v.pipe(v.array(wholeNumber(1, 128)), v.minLength(1), v.maxLength(128));

const forEachWell = (max: number) => v.pipe(v.array(wholeNumber(0, max)), v.maxLength(MAX_WELLS));

export const StoredGoal: v.GenericSchema<unknown, Goal | null> = v.nullable(
  v.variant("kind", [
    v.object({ kind: v.literal("clear") }),
    v.object({ kind: v.literal("chain"), steps: wholeNumber(1, 999) }),
    v.object({ kind: v.literal("jewels"), jewels: wholeNumber(1) }),
    v.object({ kind: v.literal("mark") }),
  ]),
);

const Versus = v.object({
  wells: wholeNumber(2, MAX_WELLS),
  winsNeeded: wholeNumber(1, 9),
  betweenRounds: wholeNumber(60, 3600),
  ticksPerLevel: wholeNumber(1),
  meterHolds: wholeNumber(1, 640),
  rowCost: wholeNumber(5),
  warning: Delay,
  endGameAt: wholeNumber(0),
  endGameEvery: wholeNumber(60),
  handicap: forEachWell(63),
  stepWeights: v.nullable(Table),
  chargeRows: v.nullable(Table),
  flight: wholeNumber(0, 600),
  rowBlocks: wholeNumber(1, 128),
  startMeter: forEachWell(640),
});

/** Rules as they are stored, within the bounds that the engine is safe in. Pieces are written as letters. */
export const StoredRules: v.GenericSchema<unknown, Rules> = v.pipe(
  v.object({
    width: wholeNumber(ANY_WELL.width.min, ANY_WELL.width.max),
    height: wholeNumber(ANY_WELL.height.min, ANY_WELL.height.max),
    entryRow: wholeNumber(0, 63),
    colours: wholeNumber(3, COLOURS),
    startLevel: wholeNumber(0, 1_000_000),
    startScore: wholeNumber(0),
    jewelsPerLevel: v.nullable(wholeNumber(1)),
    jewelsPerMagic: v.nullable(wholeNumber(1)),
    speeds: v.pipe(v.array(Speed), v.minLength(1), v.maxLength(100)),
    softDropSpeed: Speed,
    timings: v.object({
      countdown: wholeNumber(0, 3600),
      lock: v.nullable(Delay),
      burst: Delay,
      collapse: Delay,
      entry: Delay,
    }),
    board: Board,
    pieces: v.pipe(
      v.array(v.pipe(v.string(), v.transform(parsePiece), v.number())),
      v.maxLength(MAX_GIVEN_PIECES),
    ),
    timeLimit: v.nullable(wholeNumber(1, MAX_TICKS)),
    flashRows: v.nullable(wholeNumber(1, 64)),
    versus: v.nullable(Versus),
    mark: v.nullable(wholeNumber(0, 31)),
    pieceLimit: v.nullable(wholeNumber(0)),
  }),
  v.check(({ width, height, entryRow, board }) => {
    return entryRow < height && board.length <= height && board.every((row) => row.length === width);
  }),
  // With fewer colours, there may be none that makes no triple.
  v.check(({ flashRows, height, colours, board }) => {
    return flashRows === null || (flashRows <= height && colours > 4 && board.length === 0);
  }),
);
