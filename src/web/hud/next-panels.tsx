import type { ComponentChildren } from "preact";
import { makePiece, PIECE_LENGTH } from "../../engine/piece.ts";
import { hasFixedPieces } from "../../engine/rules.ts";
import { Jewels } from "../ui/jewels.tsx";
import { formatNumber, messages } from "../ui/language/current.ts";
import { NextOwner } from "./turns.tsx";
import type { WellProps } from "./well.tsx";

/** In rem. */
const QUEUE_JEWEL = 1.45;
const MAX_PIECES_SHOWN = 9;
const NO_PIECE = Array<string>(PIECE_LENGTH).fill(".");

interface NextPanelsProps extends WellProps {
  /** In rem. */
  readonly jewelSize: number;
  readonly children: ComponentChildren;
}

export function NextPanels({ well, jewelSize, children }: NextPanelsProps) {
  return (
    <div class="side right">
      <section class="panel next">
        <h2 class="label">{messages.value.game.next}</h2>
        {hasFixedPieces(well.context.setup.rules) ? (
          <Queue well={well} size={Math.min(jewelSize, QUEUE_JEWEL)} />
        ) : (
          <NextPiece well={well} size={jewelSize} />
        )}
        <NextOwner well={well} />
      </section>
      {children}
    </div>
  );
}

export function NextPiece({ well: { context, hud }, size }: WellProps & { readonly size: number }) {
  const piece = context.status.value === "paused" ? null : hud.next.value;
  return <Jewels rows={piece === null ? NO_PIECE : [...makePiece(piece)]} size={size} />;
}

/** All of a puzzle's pieces that are still to enter. */
function Queue({ well: { context, hud }, size }: WellProps & { readonly size: number }) {
  const { pieces } = context.setup.rules;
  const first = hud.piecesEntered.value;
  const shown = pieces.slice(first, first + MAX_PIECES_SHOWN);
  const more = pieces.length - first - shown.length;
  return (
    <div class="queue">
      {shown.map((piece, index) => (
        <Jewels key={first + index} rows={[...makePiece(piece)]} size={size} />
      ))}
      {more > 0 && <span>+{formatNumber(more)}</span>}
      {shown.length === 0 && <span>–</span>}
    </div>
  );
}
