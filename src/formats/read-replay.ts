// Checks a replay, or a ghost, that has been stored. A new game needs none of it.

import * as v from "valibot";
import { ENDINGS } from "../engine/game.ts";
import { MAX_SEED } from "../engine/random.ts";
import { wellCount } from "../engine/rules.ts";
import { MODE_NAMES } from "../modes/table.ts";
import { checked } from "./envelope.ts";
import { FileError } from "./file-error.ts";
import { MAX_TICKS, Speed, wholeNumber } from "./limits.ts";
import { listByWell, Name, Place, type Replay, Seats, SetupId, verify, Wins } from "./replay.ts";
import { ShownBoard, StoredGoal, StoredRules } from "./rules-schema.ts";
import { isValidTape } from "./tape.ts";
import { upgradeReplay } from "./upgrade-replay.ts";

/** A replay of any version, whose inputs have this form: a file packs them, and the browser's database keeps bytes. */
export function replaySchema<Inputs>(inputs: v.GenericSchema<unknown, Inputs>) {
  const fields = v.object({
    id: SetupId,
    mode: v.picklist(MODE_NAMES),
    title: v.nullable(v.pipe(v.string(), v.maxLength(1000))),
    seats: Seats,
    rules: StoredRules,
    goal: StoredGoal,
    seed: wholeNumber(0, MAX_SEED),
    ticks: wholeNumber(0),
    result: v.object({
      score: v.pipe(v.number(), v.minValue(0)),
      board: ShownBoard,
      ending: v.nullable(v.picklist(ENDINGS)),
      match: v.nullable(
        v.object({ wins: Wins, places: v.nullable(listByWell(Place)), boards: listByWell(ShownBoard) }),
      ),
    }),
    inputs,
  });
  return v.pipe(v.unknown(), v.transform(upgradeReplay), fields);
}

const StoredReplay = replaySchema(v.instance(Uint8Array));

function hasSeatInEveryWell({ seats, rules }: Replay): boolean {
  const wells = new Set(seats.map(({ well }) => well));
  return wells.size === wellCount(rules) && Math.max(...wells) < wells.size;
}

/** Checks what a schema cannot. */
export function withinLimits(replay: Replay & { readonly inputs: Uint8Array }): Replay {
  if (replay.ticks > MAX_TICKS) throw new FileError((say) => say.tooLong());
  if (!isValidTape(replay.inputs)) throw new FileError((say) => say.badField('"inputs"'));
  if (!hasSeatInEveryWell(replay)) throw new FileError((say) => say.badField('"seats"'));
  return replay;
}

export function readStoredReplay(stored: unknown): Replay {
  return withinLimits(checked(StoredReplay, stored));
}

export function verified(replay: Replay): Replay {
  if (!verify(replay).ok) throw new FileError((say) => say.wrongResult());
  return replay;
}

/** All of a ghost but its inputs, which a backup packs and the browser's database keeps as bytes. */
export const GHOST_FIELDS = {
  name: v.nullable(Name),
  softDropSpeed: Speed,
  ticks: wholeNumber(0, MAX_TICKS),
};

export const StoredGhost = v.object({
  ...GHOST_FIELDS,
  inputs: v.pipe(
    v.instance(Uint8Array),
    v.check((inputs) => isValidTape(inputs)),
  ),
});
