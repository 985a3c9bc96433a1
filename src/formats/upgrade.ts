// All that is known of versions 1 and 2 of replays, summaries and backups. Each is converted here as it is read, before
// it is checked, so no other code meets one. What cannot be converted is passed on as it is, for the check to refuse.

import * as v from "valibot";
import { parsePiece } from "../engine/piece.ts";
import { ROW } from "../engine/rules.ts";
import { DEFAULT_CHOICES } from "../modes/options.ts";
import { modeId, positionHash } from "../modes/setup-id.ts";
import { isTask, MODE_NAMES, type ModeName } from "../modes/table.ts";
import type { KeyOrder } from "./envelope.ts";

/** The one version that is written, of replays, backups and the browser's database. */
export const VERSION = 3;

/** These lessons were known by a hash of their position, which several could share. Each now has a name. */
const LESSON_NAMES: Readonly<Record<string, string>> = {
  "1bx6okb": "splitColumn",
  "3usbuf": "rowDrop",
  "11x8pso": "rowPair",
  ijujoa: "diagonalDrop",
  "13wh15": "diagonalPair",
  pfnoow: "dump",
  un3lkj: "tail",
  "206vx9": "diagonalTail",
  "1hqm648": "head",
  w407cv: "twoTails",
  u8e6jx: "twoHeads",
  avga6v: "together",
  "5p7vy2": "chain-3",
  "4b9vh7": "chain-4",
  "41a9s8": "chain-5",
  "4v92v5": "chain-6",
  "37bgpb": "chain-8",
  "1lhyoy0": "blocking",
  "1hzcf89": "saving",
};

function taskId(mode: ModeName, hash: string): string {
  return `${mode}/${LESSON_NAMES[hash] ?? hash}`;
}

/** A game had at most two players. The first was the person who saved it, and had the first well. */
function seatsOf(mode: ModeName, isMatch: boolean, rung: unknown, names: readonly unknown[] = []) {
  const first = { kind: "person", well: 0, ...(names[0] !== undefined && { name: names[0] }) };
  const well = isMatch ? 1 : 0;
  if (!isMatch && mode !== "doubles") return [first];
  if (mode === "versus-online") return [first, { kind: "remote", well, name: names[1] }];
  if (rung == null) return [first, { kind: "person", well }];
  return [first, { kind: mode === "versus-lesson" ? "dummy" : "computer", well, rung }];
}

const OldGame = {
  mode: v.picklist(MODE_NAMES),
  opponent: v.optional(v.unknown()),
  seats: v.optional(v.never()),
};

const OldRules = v.looseObject({
  width: v.number(),
  height: v.number(),
  colours: v.number(),
  startLevel: v.number(),
  jewelsPerMagic: v.nullable(v.number()),
  speeds: v.array(v.number()),
  timings: v.looseObject({ lock: v.nullable(v.number()) }),
  board: v.array(v.string()),
  pieces: v.array(v.string()),
  goal: v.nullable(v.looseObject({ steps: v.optional(v.number()) })),
  flashRows: v.nullable(v.number()),
  versus: v.nullish(v.looseObject({ handicap: v.array(v.number()) }), null),
  mark: v.nullish(v.number(), null),
  jewelTarget: v.nullish(v.number(), null),
  pieceLimit: v.nullish(v.number(), null),
});

const OldReplay = v.looseObject({
  ...OldGame,
  names: v.optional(v.array(v.unknown())),
  rules: OldRules,
  result: v.looseObject({
    board: v.unknown(),
    ending: v.unknown(),
    match: v.nullish(v.object({ wins: v.unknown(), board: v.unknown() }), null),
  }),
});

/** A replay had no id, so its choices are read back from its rule values. */
function idOf(mode: ModeName, rules: v.InferOutput<typeof OldRules>): string {
  if (isTask({ mode })) {
    const pieces = rules.pieces.flatMap((letters) => parsePiece(letters) ?? []);
    return taskId(mode, positionHash({ ...rules, pieces }, rules.goal?.steps));
  }
  const [firstHandicap = 0, secondHandicap = 0] = rules.versus?.handicap ?? [];
  const ticksARow = Math.round(ROW / (rules.speeds[0] ?? ROW));
  return modeId(mode, {
    ...DEFAULT_CHOICES,
    // A match starts at level 1 by default. Practice could go on from a game above the highest level on offer.
    level: mode === "practice" || (rules.versus && rules.startLevel === 1) ? 0 : rules.startLevel,
    rows: rules.flashRows ?? 0,
    width: rules.width,
    height: rules.height,
    gravity: rules.timings.lock !== null,
    colours: rules.colours,
    magic: rules.jewelsPerMagic !== null,
    // Custom's speed was chosen, unless it is one that only a level has.
    speed: Math.round(ROW / ticksARow) === rules.speeds[0] ? ticksARow : 0,
    firstHandicap,
    secondHandicap,
  });
}

function placesOf(ending: unknown): number[] | null {
  return ending === null ? null : ending === "won" ? [1, 2] : [2, 1];
}

export function upgradeReplay(stored: unknown): unknown {
  const old = v.safeParse(OldReplay, stored);
  if (!old.success) return stored;
  const { mode, opponent, names, result, ...rest } = old.output;
  const { goal, jewelTarget, versus, ...rules } = old.output.rules;
  const hasMark = rules.flashRows !== null || rules.mark !== null;
  return {
    ...rest,
    id: idOf(mode, old.output.rules),
    mode,
    seats: seatsOf(mode, versus !== null, opponent, names),
    rules: {
      ...rules,
      // Any goal meant that no piece followed the given ones. A versus lesson had one for that reason alone.
      pieceLimit: rules.pieceLimit ?? (goal && rules.pieces.length),
      // A value that is missing plays as it did before that value existed.
      versus: versus && {
        wells: 2,
        stepWeights: null,
        chargeRows: null,
        flight: 0,
        rowBlocks: 1,
        startMeter: [0, 0],
        ...versus,
      },
    },
    goal: jewelTarget
      ? { kind: "jewels", jewels: jewelTarget }
      : hasMark
        ? { kind: "mark" }
        : versus
          ? null
          : goal,
    result: {
      ...result,
      match: result.match && {
        wins: result.match.wins,
        places: placesOf(result.ending),
        boards: [result.board, result.match.board],
      },
    },
  };
}

const OldSummary = v.looseObject({
  ...OldGame,
  ending: v.unknown(),
  wins: v.nullish(v.unknown(), null),
  puzzle: v.nullish(v.string(), null),
  hasReplay: v.boolean(),
  isUnranked: v.optional(v.boolean(), false),
  online: v.optional(v.looseObject({ rival: v.unknown() })),
});

export function upgradeSummary(stored: unknown): unknown {
  const old = v.safeParse(OldSummary, stored);
  if (!old.success) return stored;
  const { mode, opponent, ending, wins, puzzle, hasReplay, isUnranked, online } = old.output;
  return {
    chainAt: 0,
    isStandard: true,
    ...old.output,
    seats: seatsOf(mode, wins !== null, opponent, [undefined, online?.rival]),
    place: (wins && placesOf(ending)?.[0]) ?? null,
    puzzle: puzzle && taskId(mode, puzzle),
    // A later try at a Daily was unranked too. It now ranks, if its replay proves it.
    isUnranked: isUnranked && !hasReplay,
  };
}

const REPLAY_KEYS = "mode title opponent names rules seed ticks result inputs";

/** The order in which each object's keys were written, by the object's name. */
const OLD_KEYS = new Map(
  Object.entries({
    "": `format version settings games puzzles token ${REPLAY_KEYS}`,
    games: "summary replay",
    replay: REPLAY_KEYS,
    rules:
      "width height entryRow colours startLevel startScore jewelsPerLevel jewelsPerMagic speeds softDropSpeed timings " +
      "board pieces goal timeLimit flashRows versus mark jewelTarget pieceLimit",
    timings: "countdown lock burst collapse entry",
    goal: "kind steps",
    versus:
      "winsNeeded betweenRounds ticksPerLevel meterHolds rowCost warning endGameAt endGameEvery handicap stepWeights " +
      "chargeRows flight rowBlocks startMeter",
    result: "score board ending match",
    match: "wins board",
    puzzles: "id savedAt text",
    summary:
      "id mode table seed seedWasChosen startedAt savedAt ending score ticks jewels pieces longestChain chainAt " +
      "opponent wins puzzle hasReplay isStandard isUnranked online",
    online: "rival outcome",
  }),
);

/** Only the settings have no list, and their keys were sorted. */
const OLD_ORDER: KeyOrder = (parent, keys) => {
  const written = OLD_KEYS.get(parent)?.split(" ") ?? keys.toSorted();
  return keys.sort((one, other) => written.indexOf(one) - written.indexOf(other));
};

/** A backup of version 1 may have had its summaries' and its settings' keys in any order. */
const FIRST_BACKUP_ORDER: KeyOrder = (parent, keys) =>
  OLD_KEYS.has(parent) && parent !== "summary" ? OLD_ORDER(parent, keys) : keys;

/** An older checksum took the keys as they were written. `knownOrder` is given where only some had a fixed order. */
export function keyOrderOfVersion(
  kind: string,
  version: number,
): { order?: KeyOrder; knownOrder?: KeyOrder } {
  if (version === VERSION) return {};
  return { order: OLD_ORDER, ...(kind === "backup" && version === 1 && { knownOrder: FIRST_BACKUP_ORDER }) };
}
