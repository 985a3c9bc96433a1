import { useMemo } from "preact/hooks";
import { effectOf } from "../../bot/move-effect.ts";
import { observe } from "../../bot/observation.ts";
import { type Trace, traceMove, winsGame } from "../../bot/trace.ts";
import { waitingChainOf } from "../../bot/waiting.ts";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import type { Cell, Well } from "../../engine/well.ts";
import { gameOf } from "../gameplay/well-view.ts";
import { effectInWords } from "../ui/language/moves.ts";
import { placeAt, WaitingMarks } from "../ui/step-marks.tsx";
import type { WellProps } from "./well.tsx";

/** The columns that a label is as wide as. */
const LABEL_WIDTH = 3;

/** Above the piece where it lands and the stacks beside it, so that the label hides no jewel. */
function cellOfLabel({ stacks, height, floor }: Well, { column, row }: Trace): Cell {
  const first = Math.min(Math.max(column - 1, 0), stacks.length - LABEL_WIDTH);
  const above = Math.max(row + PIECE_LENGTH, ...stacks.slice(first, first + LABEL_WIDTH));
  // Near the rim the falling piece is there, so the label stands beside it.
  const aside = above < height - floor - 1 ? 0 : column < stacks.length / 2 ? 2 : -2;
  return { column: column + aside, row: above };
}

/** The chain lens: the waiting chain, and what the piece would do to it where it is now. */
export function Lens({ well, cell }: WellProps & { readonly cell: number }) {
  const { hud, context } = well;
  const [board, piece] = [hud.board.value, hud.piece.value];
  const game = gameOf(well);
  const waiting = useMemo(() => waitingChainOf(game), [well, board]);
  const observation = piece ? observe(game) : null;
  if (observation === null || game.phase.kind !== "falling" || context.status.value === "paused") return null;
  const landing = traceMove(observation, game.phase);
  const effect = effectOf(observation, landing, winsGame(game, landing));
  // A single line is nearly always waiting, and a label that said so would only cover jewels.
  const isNews = !["grows", "keeps", "breaks"].includes(effect.kind) || Math.max(effect.from, effect.to) > 1;
  return (
    <div class="marks lens" aria-hidden="true" style={{ "--floor": game.well.floor }}>
      <WaitingMarks waiting={waiting} cell={cell} />
      {isNews && (
        <p class={`mark landing ${effect.kind}`} style={placeAt(cellOfLabel(game.well, landing))}>
          {effectInWords(effect)}
        </p>
      )}
    </div>
  );
}
