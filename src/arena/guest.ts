// A guest is a user's bot. It only chooses moves, and the arena steers its pieces at a set pace.

import type { Pace } from "../bot/skills.ts";
import { createSteering, type Steering, steer } from "../bot/steering.ts";
import { rowsReady } from "../engine/crush.ts";
import { itemAt } from "../engine/lists.ts";
import type { Match } from "../engine/match.ts";
import type { Move, Piece } from "../engine/piece.ts";
import type { WellIndex } from "../engine/rules.ts";
import { gameAt } from "../engine/state.ts";
import type { Fault, Player } from "./entrant.ts";
import { Forfeit, readAnswer, type TurnMessage, turnOf } from "./protocol.ts";

export type Ask = (turn: TurnMessage) => unknown;

export interface Terms {
  readonly pace: Pace;
  /** The seconds allowed for each answer. */
  readonly timeout: number;
  /** Gives a sentence on the likely cause of a missed timeout. */
  readonly explainTimeout?: () => string;
}

async function inTime(answer: unknown, { timeout, explainTimeout }: Terms): Promise<unknown> {
  const cause = () => [`gave no answer in ${timeout} s`, explainTimeout?.()].filter(Boolean).join(". ");
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Forfeit(cause())), 1000 * timeout);
  });
  try {
    return await Promise.race([answer, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Orders the moves by distance from the chosen one, for when the piece falls too fast to reach it. */
function nearestFirst(moves: readonly Move[], meant: Move): Move[] {
  const distance = ({ column, piece }: Move) =>
    2 * Math.abs(column - meant.column) + Number(piece !== meant.piece);
  return moves.toSorted((one, other) => distance(one) - distance(other));
}

/** A guest's part in one round. */
export function guestPlayer(ask: Ask, terms: Terms): Player {
  let current: { readonly pieces: number; readonly steering: Steering; readonly attack: boolean } | undefined;

  async function takeTurn(match: Match, well: WellIndex, piece: Piece): Promise<Fault | null> {
    const { game } = itemAt(match.sides, well);
    const { turn, moves } = turnOf(match, well, piece);
    // The turn is serialised first, since a bot that is a function could change it.
    const line = JSON.stringify(turn);
    try {
      const { move, attack } = readAnswer(await inTime(ask(turn), terms), moves);
      const steering = { ...createSteering(game, terms.pace), ranking: nearestFirst(moves, move) };
      current = { pieces: game.pieces, steering, attack };
      return null;
    } catch (error) {
      return { cause: error instanceof Forfeit ? error.message : `threw ${String(error)}`, turn: line };
    }
  }

  return {
    think(match, well) {
      const { phase, pieces } = itemAt(match.sides, well).game;
      return phase.kind === "falling" && pieces !== current?.pieces
        ? takeTurn(match, well, phase.piece)
        : null;
    },
    read({ state, well }) {
      // A well that is out of a party is still read until the round ends.
      if (current === undefined || gameAt(state, well).phase.kind === "over") return [];
      const inputs = steer(current.steering, gameAt(state, well));
      // A press with nothing to spend would only make the replay longer.
      const attacks =
        current.attack && state.match !== null && rowsReady(itemAt(state.match.sides, well)) > 0;
      return attacks ? [...inputs, "attack"] : inputs;
    },
  };
}
