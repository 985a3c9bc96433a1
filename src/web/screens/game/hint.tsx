import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Trace } from "../../../bot/trace.ts";
import { makePiece, PIECE_LENGTH } from "../../../engine/piece.ts";
import { botFailed } from "../../bot/client.ts";
import { viewport } from "../../browser/viewport.ts";
import type { GameProps } from "../../field/field.tsx";
import { messages } from "../../language/current.ts";
import { Jewels } from "../../ui/jewels.tsx";
import { MoveMarks } from "../../ui/move-marks.tsx";

interface HintProps extends GameProps {
  /** In CSS pixels. */
  readonly cell: number;
}

export function HintOverlay({ game, cell }: HintProps) {
  const { coach, puzzles } = messages.value;
  const hint = game.hint.value;
  // A failure is news for one piece only.
  useLayoutEffect(() => {
    botFailed.value = false;
  }, [game, game.view.wells[0].hud.piecesPlayed.value]);
  if (game.view.status.value === "paused") return null;
  if (botFailed.value)
    return (
      <p class="panel ending" role="alert">
        {coach.failed}
      </p>
    );
  if (hint === null) return null;
  if (!("trace" in hint)) return <p class="panel ending">{puzzles.noHelp[hint.kind]}</p>;
  return (
    <div class={`hint ${hint.kind}`} style={{ "--column": hint.trace.column, "--row": hint.trace.row }}>
      {hint.kind === "move" && <SuggestedMove game={game} cell={cell} trace={hint.trace} />}
    </div>
  );
}

/** Drawn where it would land. */
function SuggestedMove({ game, cell, trace }: HintProps & { readonly trace: Trace }) {
  const rows = useMemo(() => [...makePiece(trace.piece)], [trace]);
  const { width, height } = game.view.setup.rules;
  return (
    <>
      <Jewels rows={rows} size={cell / viewport.value.rem} />
      <MoveMarks trace={trace} size={{ width, height: height + PIECE_LENGTH }} />
    </>
  );
}
