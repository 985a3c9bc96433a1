// The well in words, for a player who cannot see it.

import { waitingChainOf } from "../../bot/waiting.ts";
import type { Game } from "../../engine/game.ts";
import { jewelOf, MAGIC_PIECE, type Piece } from "../../engine/piece.ts";
import { hasFixedPieces, isPuzzleGoal } from "../../engine/rules.ts";
import { jewelAt, stackHeight } from "../../engine/well.ts";
import { hasLens } from "../gameplay/lens.ts";
import { gameOf, type WellView } from "../gameplay/well-view.ts";
import { messages } from "../ui/language/current.ts";
import { goalInWords, nameOfJewel } from "../ui/language/puzzles.ts";

function jewelsInWords(piece: Piece): string {
  if (piece === MAGIC_PIECE) return messages.value.coach.magic;
  return [2, 1, 0].map((place) => nameOfJewel(jewelOf(piece, place))).join(", ");
}

/** The falling piece from the top, its column, and what it would land on. */
export function describePiece({ phase, well }: Game): string | null {
  if (phase.kind !== "falling") return null;
  return messages.value.reading.piece(
    jewelsInWords(phase.piece),
    phase.column + 1,
    stackHeight(well, phase.column),
  );
}

export function describeWell(well: WellView): string {
  const { reading: say, game: labels } = messages.value;
  const game = gameOf(well);
  const { goal, rules } = game;
  const coming = hasFixedPieces(rules)
    ? rules.pieces.slice(well.hud.piecesEntered.peek())
    : [game.queue.next].filter((piece) => piece !== null);
  const stacks = Array.from(game.well.stacks, (height, column) => {
    const jewels = Array.from({ length: height }, (_, row) => nameOfJewel(jewelAt(game.well, column, row)));
    return say.stack(column + 1, jewels.join(", ") || messages.value.coach.empty);
  });
  const waiting = hasLens(well.context) && waitingChainOf(game);
  return [
    describePiece(game),
    coming.length > 0 && `${labels.next}: ${coming.map(jewelsInWords).join("; ")}.`,
    isPuzzleGoal(goal) && `${labels.goal}: ${goalInWords(goal)}.`,
    say.stacks(game.well.height - game.well.floor),
    ...stacks,
    waiting &&
      waiting.steps > 0 &&
      say.waiting(waiting.steps, nameOfJewel(waiting.trigger.jewel), waiting.trigger.column + 1),
  ]
    .filter(Boolean)
    .join(" ");
}
