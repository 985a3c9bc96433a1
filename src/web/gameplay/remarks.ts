// When a duel's opponent speaks. It counts ticks, so a replay says the same, and it never touches the game.

import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import type { Cue } from "../render/cues.ts";
import type { Occasion } from "../scenes/host.ts";

/** How long a remark stays, and how long after its start the next may come, in ticks. */
export const REMARK_TICKS = 3.5 * TICKS_PER_SECOND;
export const MIN_TICKS_APART = 8 * TICKS_PER_SECOND;
/** The fewest rows that make the player's attack a heavy one. */
const HEAVY_HIT = 4;

export interface Remark {
  readonly occasion: Occasion;
  readonly round: number;
  readonly tick: number;
}

/** What a cue gives the opponent to remark on. `heavyRows` is what it calls a heavy attack of its own. */
export function occasionOf(cue: Cue, isFromItsWell: boolean, heavyRows: number): Occasion | null {
  if (cue.kind === "attack" && cue.sent >= (isFromItsWell ? heavyRows : HEAVY_HIT))
    return isFromItsWell ? "attack" : "hit";
  return cue.kind === "danger" && cue.isNear && isFromItsWell ? "danger" : null;
}

/** Each occasion gets one remark a round, and none but a round's first follows close on another. */
export function maySay(said: readonly Remark[], { occasion, round, tick }: Remark): boolean {
  return said.every(
    (earlier) =>
      earlier.round !== round || (earlier.occasion !== occasion && tick - earlier.tick >= MIN_TICKS_APART),
  );
}

/** The remark that is on show at this tick, if any. */
export function remarkAt(said: readonly Remark[], tick: number): Remark | undefined {
  return said.findLast((remark) => tick >= remark.tick && tick < remark.tick + REMARK_TICKS);
}
