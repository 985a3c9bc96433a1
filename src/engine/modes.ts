import { type Board, makeBoard } from "./board.ts";
import { type Game, levelOf } from "./game.ts";
import { COLOURS } from "./jewel.ts";
import { PIECE_LENGTH } from "./piece.ts";
import type { Position } from "./position.ts";
import { MAX_LEVEL, type Pair, ROW, type Rules, speedAt, TICKS_PER_SECOND, type Versus } from "./rules.ts";
import { ANY_WELL, type Size } from "./well.ts";

export const MODES = [
  "classic",
  "original",
  "arcade",
  "flash",
  "time-trial",
  "daily",
  "practice",
  "custom",
  "versus-cpu",
  "versus-local",
] as const;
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
  timeLimit: null,
  flashRows: null,
  versus: null,
};

const NARROW: Rules = { ...CLASSIC, ...sized(6, 13) };
const TIME_TRIAL: Rules = { ...NARROW, timeLimit: 180 * TICKS_PER_SECOND };
const JEWELS_PER_MAGIC = 150;

const VERSUS: Versus = {
  winsNeeded: 2,
  betweenRounds: 150,
  ticksPerLevel: 30 * TICKS_PER_SECOND,
  meterHolds: 60,
  rowCost: 10,
  warning: 45,
  endGameAt: 120 * TICKS_PER_SECOND,
  endGameEvery: 10 * TICKS_PER_SECOND,
  handicap: [0, 0],
};
const MATCH: Rules = { ...NARROW, colours: 5, jewelsPerLevel: null, jewelsPerMagic: 75, versus: VERSUS };

export const MAX_HANDICAP = 6;

const RULES: Record<Mode, Rules> = {
  classic: CLASSIC,
  original: { ...CLASSIC, jewelsPerLevel: null, speeds: [ROW / 192] },
  arcade: { ...NARROW, jewelsPerMagic: JEWELS_PER_MAGIC },
  flash: { ...NARROW, flashRows: 4 },
  "time-trial": TIME_TRIAL,
  daily: TIME_TRIAL,
  practice: { ...NARROW, jewelsPerLevel: null },
  custom: NARROW,
  "versus-cpu": MATCH,
  "versus-local": MATCH,
};

const ANY_LEVEL = new Map(Array.from({ length: MAX_LEVEL + 1 }, (_, level) => [level, 0]));

/** The levels that a mode can start at, and the points that each starts with. The rest start at any, with none. */
const STARTS: Partial<Record<Mode, ReadonlyMap<number, number>>> = {
  original: new Map([[0, 0]]),
  arcade: new Map([
    [0, 0],
    [5, 20_000],
    [10, 50_000],
  ]),
};

export const FLASH_ROWS = { min: 2, max: 9 };

/** What Custom can be set to. Its speed is in ticks to fall a row. */
export const CUSTOM = {
  width: { min: 4, max: 16 },
  height: { min: 8, max: 24 },
  colours: { min: 3, max: COLOURS },
  speed: { min: 1, max: 240 },
};

export function startLevels(mode: Mode): number[] {
  return [...(STARTS[mode] ?? ANY_LEVEL).keys()];
}

/** What some modes let the player choose. Each mode passes over those that are not its own. */
export interface Choices {
  /** Flash's. */
  readonly rows?: number;
  /** Practice's and Custom's. */
  readonly size?: Size;
  /** Practice's. */
  readonly gravity?: boolean;
  /** Custom's. Without a `speed`, it keeps that of its start level. */
  readonly colours?: number;
  readonly magic?: boolean;
  readonly speed?: number;
  /** Two players'. */
  readonly handicap?: Pair<number>;
}

export function modeRules(mode: Mode, startLevel = 0, choices: Choices = {}): Rules {
  const startScore = (STARTS[mode] ?? ANY_LEVEL).get(startLevel);
  if (startScore === undefined) throw new RangeError(`${mode} cannot start at level ${startLevel}`);
  const rules = { ...RULES[mode], startLevel, startScore };
  const { rows = rules.flashRows, size = rules, gravity = true, colours = COLOURS, magic, speed } = choices;
  const resized = { ...rules, ...sized(size.width, size.height) };
  switch (mode) {
    case "flash":
      return { ...rules, flashRows: rows };
    case "practice":
      return gravity ? resized : withoutGravity(resized);
    case "custom": {
      const speeds = [speed ? Math.round(ROW / speed) : speedAt(rules, startLevel)];
      return { ...resized, colours, speeds, jewelsPerMagic: magic ? JEWELS_PER_MAGIC : null };
    }
    case "versus-cpu":
    case "versus-local": {
      const versus = { ...VERSUS, handicap: choices.handicap ?? VERSUS.handicap };
      return { ...rules, startLevel: Math.max(startLevel, 1), versus };
    }
    default:
      return rules;
  }
}

/** Nothing falls, and nothing locks, until it is dropped. */
export function withoutGravity(rules: Rules): Rules {
  return withoutCountdown({ ...rules, speeds: [0], timings: { ...rules.timings, lock: null } });
}

export function withoutCountdown(rules: Rules): Rules {
  return { ...rules, timings: { ...rules.timings, countdown: 0 } };
}

/** Practice on the `board` that a position's moves leave or, if it has a goal, a puzzle. */
export function positionRules({ width, height, level, pieces, goal }: Position, board: Board): Rules {
  const practice = { ...modeRules("practice", level, { size: { width, height } }), board, pieces };
  return goal === null ? practice : { ...withoutGravity(practice), goal };
}

/** Practice from where this game stands, at its level and speed, with the pieces that it had coming. */
export function practiceFrom(game: Game): { readonly rules: Rules; readonly seed: number } {
  const { rules, queue, phase } = game;
  const inHand = [phase.kind === "falling" ? phase.piece : null, queue.next].filter(
    (piece) => piece !== null,
  );
  // Crush rows leave a lower well.
  const lost = Math.min(game.well.floor, rules.height - ANY_WELL.height.min);
  const practice = {
    ...rules,
    height: rules.height - lost,
    entryRow: Math.max(rules.entryRow - lost, 0),
    versus: null,
    startLevel: levelOf(game),
    startScore: game.score,
    board: makeBoard(game.well),
    pieces: [...inHand, ...rules.pieces.slice(queue.given)],
    jewelsPerLevel: null,
    jewelsPerMagic: null,
    goal: null,
    timeLimit: null,
    flashRows: null,
  };
  // A seed is the first state of its stream, so this one carries the stream on.
  return { rules: practice, seed: queue.random.state >>> 0 };
}
