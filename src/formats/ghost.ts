// A race's ghost, as a link gives it and as it is kept with the saved game.

import type { Ghost } from "../modes/setup.ts";
import type { Recording } from "./tape.ts";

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
