// Everything that differs from one mode to another. No code outside this table asks which mode a game is.

import { COLOURS } from "../engine/jewel.ts";
import { itemAt, listOf } from "../engine/lists.ts";
import type { Goal } from "../engine/rules.ts";
import {
  MAX_LEVEL,
  MAX_WELLS,
  ROW,
  type Rules,
  speedAt,
  TICKS_PER_SECOND,
  type WellIndex,
} from "../engine/rules.ts";
import { ANY_WELL } from "../engine/well.ts";
import { JEWELS_PER_MAGIC, NARROW, PARTY, VERSUS, WIDE, wellRules, withoutGravity } from "./base-rules.ts";
import {
  type Choices,
  type ModeOption,
  type ModeOptions,
  ON_OR_OFF,
  type OptionName,
  RUNGS,
  range,
  SKILL_LEVELS,
} from "./options.ts";
import { MAX_WELLS_AT_ONE_SCREEN, type Seat } from "./seats.ts";

export interface Mode {
  /** Links, menus and the stored settings all follow from these. */
  readonly options: ModeOptions;
  readonly rules: (choices: Choices) => Rules;
  readonly goal: Goal | null;
  /** The values that a position, or the game that it is played on from, may set. */
  readonly fromPosition?: readonly (keyof Rules | "goal")[];
  /** True if a setup's id ends in a hash of its position, as `positionId` gives it. */
  readonly hasPositionId?: true;
  /** Who plays it, unless a menu or a room seats others. */
  readonly seats: (choices: Choices) => Seat[];
  /** Where the seed comes from, unless a link chooses one. */
  readonly seed: "random" | "date";
  /** Null if the mode sets no record. */
  readonly ranking: Ranking | null;
  readonly help: Help;
  /** True if Restart needs no holding. */
  readonly restartsAtOnce?: true;
  /** The menu that offers it. A link cannot name a mode that needs a position or a room. */
  readonly startsFrom: "title" | "moreModes" | "versus" | "position" | "room";
}

interface Ranking {
  /** By time, only a game that met its goal ranks. By chain, the fewest pieces to reach it break a tie. */
  readonly by: "score" | "time" | "chain";
  /** Each value of this option has a table of its own. */
  readonly tableFor?: "level" | "rows";
}

interface Help {
  readonly hint: "bot" | "solver" | null;
  readonly undo: boolean;
  /** Whether the chain lens can be switched on. */
  readonly lens: boolean;
  /** Whether the pause menu offers to open the well in the editor. */
  readonly editor: boolean;
}

const FIRST_PLAYER: Seat = { kind: "person", well: 0 };

/** The computer, if a skill was chosen, and otherwise another person. */
function secondPlayer({ skill }: Choices, well: WellIndex): Seat {
  const rung = RUNGS.find((level) => level === skill);
  return rung ? { kind: "computer", well, rung } : { kind: "person", well };
}

/** With no skill chosen, the computer players are the lowest rungs, one of each. */
function partySeats({ players, skill }: Choices): Seat[] {
  const rivals = listOf(players - 1, (index): Seat => {
    const rung = itemAt(RUNGS, skill === 0 ? index % RUNGS.length : skill - 1);
    return { kind: "computer", well: index + 1, rung };
  });
  return [FIRST_PLAYER, ...rivals];
}

const SOLO = {
  goal: null,
  seats: () => [FIRST_PLAYER],
  seed: "random",
  ranking: null,
  help: { hint: null, undo: false, lens: false, editor: false },
} satisfies Partial<Mode>;

const POSITION_VALUES = [
  "width",
  "height",
  "entryRow",
  "colours",
  "startLevel",
  "startScore",
  "speeds",
  "board",
  "pieces",
] as const;

const ANY_LEVEL = { values: range({ min: 0, max: MAX_LEVEL }) };

/** The levels that Arcade can start at, with the points that each starts with. */
const ARCADE_STARTS = new Map([
  [0, 0],
  [5, 20_000],
  [10, 50_000],
]);
const ARCADE_LEVELS = [...ARCADE_STARTS.keys()];

const CUSTOM_SPEEDS = [240, 120, 60, 40, 30, 20, 15, 12, 10, 8, 6, 5, 4, 3, 2, 1];
const HANDICAPS = range({ min: 0, max: 6 });

function arcadeRules({ level }: Choices): Rules {
  const startScore = ARCADE_STARTS.get(level) ?? 0;
  return { ...NARROW, startLevel: level, startScore, jewelsPerMagic: JEWELS_PER_MAGIC };
}

function timeTrialRules({ level }: Choices): Rules {
  return { ...NARROW, startLevel: level, timeLimit: 180 * TICKS_PER_SECOND };
}

function practiceRules(choices: Choices): Rules {
  const rules = { ...NARROW, ...wellRules(choices), startLevel: choices.level, jewelsPerLevel: null };
  return choices.gravity ? rules : withoutGravity(rules);
}

function customRules({ width, height, level, colours, magic, speed }: Choices): Rules {
  return {
    ...NARROW,
    ...wellRules({ width, height }),
    startLevel: level,
    colours,
    jewelsPerMagic: magic ? JEWELS_PER_MAGIC : null,
    speeds: [speed === 0 ? speedAt(NARROW, level) : Math.round(ROW / speed)],
  };
}

function versusRules({ level, firstHandicap, secondHandicap }: Choices, versus = VERSUS): Rules {
  return {
    ...NARROW,
    startLevel: Math.max(level, 1),
    colours: 5,
    jewelsPerLevel: null,
    jewelsPerMagic: 75,
    versus: { ...versus, handicap: [firstHandicap, secondHandicap] },
  };
}

const MATCH = {
  ...SOLO,
  rules: versusRules,
  seats: (choices) => [FIRST_PLAYER, secondPlayer(choices, 1)],
  startsFrom: "versus",
} satisfies Partial<Mode>;

/** In the order of the menus. Replays and records store these names, so none may change. */
const TABLE = {
  classic: {
    ...SOLO,
    options: { level: ANY_LEVEL },
    rules: ({ level }) => ({ ...WIDE, startLevel: level }),
    ranking: { by: "score" },
    startsFrom: "title",
  },
  original: {
    ...SOLO,
    options: { level: { values: [0] } },
    rules: () => ({ ...WIDE, jewelsPerLevel: null, speeds: [ROW / 192] }),
    ranking: { by: "score" },
    startsFrom: "title",
  },
  arcade: {
    ...SOLO,
    options: { level: { values: ARCADE_LEVELS, menu: { setting: "arcadeLevel", initial: 0 } } },
    rules: arcadeRules,
    ranking: { by: "score", tableFor: "level" },
    startsFrom: "moreModes",
  },
  daily: {
    ...SOLO,
    options: { level: ANY_LEVEL },
    rules: timeTrialRules,
    seed: "date",
    ranking: { by: "score" },
    startsFrom: "title",
  },
  sprint: {
    ...SOLO,
    options: { level: { values: [0] } },
    rules: () => ({
      ...NARROW,
      jewelsPerLevel: null,
      timings: { ...NARROW.timings, countdown: 36 },
    }),
    goal: { kind: "jewels", jewels: 150 },
    ranking: { by: "time" },
    restartsAtOnce: true,
    startsFrom: "moreModes",
  },
  chain: {
    ...SOLO,
    options: { level: { values: [0] } },
    rules: () => withoutGravity({ ...NARROW, jewelsPerLevel: null, pieceLimit: 60 }),
    ranking: { by: "chain" },
    startsFrom: "moreModes",
  },
  "time-trial": {
    ...SOLO,
    options: { level: ANY_LEVEL },
    rules: timeTrialRules,
    ranking: { by: "score" },
    startsFrom: "moreModes",
  },
  flash: {
    ...SOLO,
    options: {
      level: ANY_LEVEL,
      rows: { values: range({ min: 2, max: 9 }), menu: { setting: "flashRows", initial: 4 } },
    },
    rules: ({ level, rows }) => ({ ...NARROW, startLevel: level, flashRows: rows }),
    goal: { kind: "mark" },
    ranking: { by: "time", tableFor: "rows" },
    startsFrom: "moreModes",
  },
  doubles: {
    ...SOLO,
    options: {
      skill: {
        values: [0, ...SKILL_LEVELS],
        menu: { setting: "doublesPartner", initial: 0, values: [0, 4] },
      },
      level: { values: ARCADE_LEVELS, menu: { setting: "doublesLevel", initial: 0 } },
    },
    rules: arcadeRules,
    seats: (choices) => [FIRST_PLAYER, secondPlayer(choices, 0)],
    ranking: { by: "score", tableFor: "level" },
    startsFrom: "moreModes",
  },
  practice: {
    ...SOLO,
    options: {
      width: { values: range(ANY_WELL.width), menu: { setting: "practiceWidth", initial: 6 } },
      height: { values: range(ANY_WELL.height), menu: { setting: "practiceHeight", initial: 13 } },
      level: {
        ...ANY_LEVEL,
        menu: { setting: "practiceLevel", initial: 0, values: range({ min: 0, max: 20 }) },
      },
      gravity: { values: ON_OR_OFF, menu: { setting: "practiceGravity", initial: false } },
    },
    rules: practiceRules,
    fromPosition: [...POSITION_VALUES, "mark", "goal"],
    help: { hint: "bot", undo: true, lens: true, editor: true },
    startsFrom: "moreModes",
  },
  custom: {
    ...SOLO,
    options: {
      level: ANY_LEVEL,
      width: { values: range({ min: 4, max: 16 }), menu: { setting: "customWidth", initial: 8 } },
      height: { values: range({ min: 8, max: 24 }), menu: { setting: "customHeight", initial: 14 } },
      colours: { values: range({ min: 3, max: COLOURS }), menu: { setting: "customColours", initial: 5 } },
      speed: {
        values: range({ min: 1, max: 240 }),
        menu: { setting: "customSpeed", initial: 30, values: CUSTOM_SPEEDS, storesIndex: true },
      },
      magic: { values: ON_OR_OFF, menu: { setting: "customMagic", initial: true } },
    },
    rules: customRules,
    startsFrom: "moreModes",
  },
  "versus-cpu": { ...MATCH, options: { level: ANY_LEVEL, skill: { values: RUNGS, default: 1 } } },
  "versus-local": {
    ...MATCH,
    options: {
      level: ANY_LEVEL,
      firstHandicap: { values: HANDICAPS, menu: { setting: "firstHandicap", initial: 0 } },
      secondHandicap: { values: HANDICAPS, menu: { setting: "secondHandicap", initial: 0 } },
    },
  },
  "versus-online": {
    ...MATCH,
    options: { firstHandicap: { values: HANDICAPS }, secondHandicap: { values: HANDICAPS } },
    seats: () => listOf(VERSUS.wells, (well) => ({ kind: "remote", well })),
    startsFrom: "room",
  },
  party: {
    ...MATCH,
    options: {
      level: ANY_LEVEL,
      players: {
        values: range({ min: 3, max: MAX_WELLS }),
        inLink: range({ min: 3, max: MAX_WELLS_AT_ONE_SCREEN }),
      },
      skill: { values: [0, ...RUNGS] },
    },
    rules: (choices) => versusRules(choices, { ...PARTY, wells: choices.players }),
    seats: partySeats,
  },
  "versus-lesson": {
    ...MATCH,
    options: {},
    rules: (choices) => withoutGravity(versusRules(choices)),
    fromPosition: ["board", "pieces", "pieceLimit", "versus"],
    seats: () => [FIRST_PLAYER, { kind: "dummy", well: 1, rung: 1 }],
    startsFrom: "position",
  },
  puzzle: {
    ...SOLO,
    options: {},
    rules: (choices) => withoutGravity(practiceRules(choices)),
    fromPosition: [...POSITION_VALUES, "pieceLimit", "goal"],
    hasPositionId: true,
    help: { hint: "solver", undo: true, lens: true, editor: false },
    startsFrom: "position",
  },
  drill: {
    ...SOLO,
    options: {},
    rules: (choices) => withoutGravity(practiceRules(choices)),
    fromPosition: ["board", "goal", "pieceLimit"],
    help: { hint: "bot", undo: true, lens: true, editor: false },
    startsFrom: "position",
  },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof TABLE;

export const MODES: Readonly<Record<ModeName, Mode>> = TABLE;
export const MODE_NAMES = Object.keys(TABLE) as ModeName[];

export function optionsOf(mode: ModeName): [OptionName, ModeOption][] {
  return Object.entries(MODES[mode].options) as [OptionName, ModeOption][];
}

/** True for a puzzle, a lesson or a drill: a task that is passed or failed. */
export function isTask({ mode }: { readonly mode: ModeName }): boolean {
  return MODES[mode].startsFrom === "position";
}
