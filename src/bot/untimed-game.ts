import { makeBoard, wellOf } from "../engine/board.ts";
import { createChain, playMove } from "../engine/chain.ts";
import type { Move, Piece } from "../engine/piece.ts";
import { drawPiece } from "../engine/queue.ts";
import { createRandom } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import { standsAboveRim } from "../engine/well.ts";
import type { Observation } from "./observation.ts";

export interface PlayedMove {
  readonly move: Move;
  readonly steps: number;
  readonly points: number;
  readonly isOver: boolean;
}

/** The first pieces that a seed deals in any game. */
export function seededPieces(seed: number, count: number, colours: number): Piece[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => drawPiece(random, colours));
}

/** Plays the rules' own pieces, a whole move at a time, at their start level and with no points for drops. */
export function* playUntimed(
  rules: Rules,
  choose: (observation: Observation) => Move,
): Generator<PlayedMove> {
  const { width, height, entryRow, colours, pieces, startLevel } = rules;
  const well = wellOf(rules, rules.board);
  const chain = createChain();
  for (const [index, piece] of pieces.entries()) {
    if (standsAboveRim(well)) return;
    const next = pieces[index + 1] ?? null;
    const move = choose({ width, height, entryRow, colours, board: makeBoard(well), piece, next });
    playMove(well, move.piece, move.column, startLevel, chain);
    yield { move, steps: chain.steps, points: chain.points, isOver: standsAboveRim(well) };
  }
}
