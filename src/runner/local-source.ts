import { slide } from "../engine/falling.ts";
import type { Game } from "../engine/game.ts";
import { gameAt } from "../engine/state.ts";
import { phaseName } from "../engine/view.ts";
import { type Controls, pieceLocked, takeInputs } from "./controls.ts";
import type { Source } from "./source.ts";

const PIECE_IN = { ready: "none", falling: "falling", clearing: "next", over: "none" } as const;

function roomToSlide({ well, phase }: Game, by: -1 | 1): number {
  const trial = { ...phase };
  let columns = 0;
  while (trial.kind === "falling" && slide(well, trial, by)) columns++;
  return columns;
}

/** A person at this machine. Keys, pads and fingers write to `controls` at any time, and this reads them each tick. */
export function localSource(controls: Controls): Source {
  let locked = 0;
  return {
    read({ state, well, hasTurn }) {
      const game = gameAt(state, well);
      if (game.pieces !== locked) pieceLocked(controls);
      locked = game.pieces;
      return takeInputs(controls, {
        piece: hasTurn ? PIECE_IN[phaseName(game)] : "none",
        softDropSpeed: game.rules.softDropSpeed,
        room: (way) => roomToSlide(game, way === "left" ? -1 : 1),
      });
    },
  };
}
