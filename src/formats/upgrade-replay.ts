// The rest of `upgrade.ts`: replays of versions 1 and 2, and their files' checksums. The page fetches it on demand.

import * as v from "valibot";
import { parsePiece } from "../engine/piece.ts";
import { ROW } from "../engine/rules.ts";
import { DEFAULT_CHOICES } from "../modes/options.ts";
import { modeId, positionHash } from "../modes/setup-id.ts";
import { isTask, type ModeName } from "../modes/table.ts";
import type { KeyOrder } from "./envelope.ts";

import { OldGame, placesOf, seatsOf, taskId, VERSION } from "./upgrade.ts";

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
