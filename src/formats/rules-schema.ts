import { dequal } from "dequal";
import * as v from "valibot";
import { COLOURS } from "../engine/jewel.ts";
import { makePiece, parsePiece } from "../engine/piece.ts";
import { ROW, type Rules, TICKS_PER_SECOND } from "../engine/rules.ts";
import { ANY_WELL } from "../engine/well.ts";

export const MAX_TICKS = 24 * 3600 * TICKS_PER_SECOND;

/** The most pieces that a position file can give, plus the two that Practice may put before them. */
const MAX_GIVEN_PIECES = 100_002;

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const Delay = wholeNumber(1, 3600);
export const Speed = wholeNumber(0, 64 * ROW);

const Board = v.pipe(v.array(v.pipe(v.string(), v.regex(/^[ROYGBP.]{3,32}$/))), v.maxLength(67));

/** A well that a result claims, which may have crush rows. */
export const ShownBoard = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[ROYGBP.=]{3,32}$/))),
  v.maxLength(1000),
);

const Table = v.pipe(v.array(wholeNumber(1, 128)), v.minLength(1), v.maxLength(128));

const Versus = v.object({
  winsNeeded: wholeNumber(1, 9),
  betweenRounds: wholeNumber(60, 3600),
  ticksPerLevel: wholeNumber(1),
  meterHolds: wholeNumber(1, 640),
  rowCost: wholeNumber(5),
  warning: Delay,
  endGameAt: wholeNumber(0),
  endGameEvery: wholeNumber(60),
  handicap: v.strictTuple([wholeNumber(0, 63), wholeNumber(0, 63)]),
  stepWeights: v.nullish(Table, null),
  chargeRows: v.nullish(Table, null),
  flight: v.optional(wholeNumber(0, 600), 0),
  rowBlocks: v.optional(wholeNumber(1, 128), 1),
  startMeter: v.optional(v.strictTuple([wholeNumber(0, 640), wholeNumber(0, 640)]), [0, 0]),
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
    goal: v.nullable(
      v.variant("kind", [
        v.object({ kind: v.literal("clear") }),
        v.object({ kind: v.literal("chain"), steps: wholeNumber(1, 999) }),
      ]),
    ),
    timeLimit: v.nullable(wholeNumber(1, MAX_TICKS)),
    flashRows: v.nullable(wholeNumber(1, 64)),
    versus: v.nullish(Versus, null),
    mark: v.nullish(wholeNumber(0, 31), null),
    jewelTarget: v.nullish(wholeNumber(1), null),
    pieceLimit: v.nullish(wholeNumber(1), null),
  }),
  v.check(({ width, height, entryRow, board }) => {
    return entryRow < height && board.length <= height && board.every((row) => row.length === width);
  }),
  // With fewer colours, there may be none that makes no triple.
  v.check(({ flashRows, height, colours, board }) => {
    return flashRows === null || (flashRows <= height && colours > 4 && board.length === 0);
  }),
);

// The values that version 1 of the formats does not have, each with the default that plays as version 1 did.
const LATER_RULES = { mark: null, jewelTarget: null, pieceLimit: null };
const LATER_VERSUS = { stepWeights: null, chargeRows: null, flight: 0, rowBlocks: 1, startMeter: [0, 0] };

function withoutDefaults(values: object, defaults: Readonly<Record<string, unknown>>): object {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => !dequal(value, defaults[name])));
}

/** True if the rules use a value that version 1 of the formats does not have. */
export function hasLaterValues(rules: Rules): boolean {
  const uses = (values: object, defaults: Readonly<Record<string, unknown>>) =>
    Object.keys(withoutDefaults(values, defaults)).some((name) => name in defaults);
  return uses(rules, LATER_RULES) || uses(rules.versus ?? {}, LATER_VERSUS);
}

/** A later value is left out where it has its default, so that such a file is just as version 1 wrote it. */
export function storedRules(rules: Rules): object {
  const versus = rules.versus && withoutDefaults(rules.versus, LATER_VERSUS);
  return withoutDefaults({ ...rules, pieces: rules.pieces.map(makePiece), versus }, LATER_RULES);
}
