import type { Board } from "./board.ts";
import { COLOURS } from "./jewel.ts";
import { PIECE_LENGTH } from "./piece.ts";
import type { Position } from "./position.ts";
import { MAX_LEVEL, ROW, type Rules } from "./rules.ts";

export const MODES = ["classic", "original", "arcade"] as const;
export type Mode = (typeof MODES)[number];

/** By level. The speed eases a little at levels 6, 11 and 16. */
const TICKS_PER_ROW = [60, 40, 28, 18, 12, 8, 16, 11, 8, 6, 4, 7, 5, 4, 3, 2, 4, 3, 2, 1.5, 1];

/** The classic well shows the whole piece as it enters; any other, only its bottom jewel. */
function sized(width: number, height: number) {
  return { width, height, entryRow: width === 10 && height === 14 ? height - PIECE_LENGTH : height - 1 };
}

const CLASSIC: Rules = {
  ...sized(10, 14),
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
  goal: null,
};

const RULES: Record<Mode, Rules> = {
  classic: CLASSIC,
  original: { ...CLASSIC, jewelsPerLevel: null, speeds: [ROW / 192] },
  arcade: { ...CLASSIC, ...sized(6, 13), jewelsPerMagic: 150 },
};

/** For each mode, the levels that it can start at, and the points that each starts with. */
const STARTS: Record<Mode, ReadonlyMap<number, number>> = {
  classic: new Map(Array.from({ length: MAX_LEVEL + 1 }, (_, level) => [level, 0])),
  original: new Map([[0, 0]]),
  arcade: new Map([
    [0, 0],
    [5, 20_000],
    [10, 50_000],
  ]),
};

export function isMode(name: string): name is Mode {
  return Object.hasOwn(RULES, name);
}

export function startLevels(mode: Mode): number[] {
  return [...STARTS[mode].keys()];
}

export function modeRules(mode: Mode, startLevel = 0): Rules {
  const startScore = STARTS[mode].get(startLevel);
  if (startScore === undefined) throw new RangeError(`${mode} cannot start at level ${startLevel}`);
  return { ...RULES[mode], startLevel, startScore };
}

/** Practice on the `board` that a position's moves leave or, if it has a goal, a puzzle. */
export function positionRules({ width, height, level, pieces, goal }: Position, board: Board): Rules {
  const practice = {
    ...CLASSIC,
    ...sized(width, height),
    startLevel: level,
    jewelsPerLevel: null,
    board,
    pieces,
  };
  if (goal === null) return practice;
  return { ...practice, goal, speeds: [0], timings: { ...CLASSIC.timings, countdown: 0, lock: null } };
}
