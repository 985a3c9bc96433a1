import { gameAt } from "../engine/state.ts";
import { type Controls, pieceLocked, takeInputs } from "./controls.ts";
import type { Source } from "./seat.ts";

/** A person at this machine. Keys, pads and fingers write to `controls` at any time, and this reads them each tick. */
export function localSource(controls: Controls): Source {
  let locked = 0;
  return {
    read({ state, well, hasTurn }) {
      const { pieces, phase } = gameAt(state, well);
      if (pieces !== locked) pieceLocked(controls);
      locked = pieces;
      return takeInputs(controls, hasTurn && phase.kind === "falling");
    },
  };
}
