// A race's ghost, as a link gives it and as it is kept with the saved game.

import * as v from "valibot";
import type { Ghost } from "../modes/setup.ts";
import { Name } from "./replay.ts";
import { MAX_TICKS, Speed, wholeNumber } from "./rules-schema.ts";
import { isValidTape, type Recording } from "./tape.ts";

/** All but the inputs, which a backup packs and the browser's database keeps as bytes. */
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

export function storedGhost({ name, softDropSpeed, ticks, inputs }: Ghost) {
  return { name, softDropSpeed, ticks, inputs: Uint8Array.from(inputs) };
}

export function ghostOf({ rules, ticks, inputs }: Recording): Ghost {
  return { name: null, softDropSpeed: rules.softDropSpeed, ticks, inputs };
}

/** The ghost's game, given the rules and the seed of the race. */
export function recordingOfGhost({ softDropSpeed, ticks, inputs }: Ghost, race: Recording): Recording {
  return { rules: { ...race.rules, softDropSpeed }, goal: race.goal, seed: race.seed, ticks, inputs };
}
