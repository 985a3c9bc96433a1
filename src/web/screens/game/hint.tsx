import { useLayoutEffect, useMemo } from "preact/hooks";
import { makePiece, PIECE_LENGTH } from "../../../engine/piece.ts";
import { botFailed } from "../../bot/ask.ts";
import { messages } from "../../language/current.ts";
import { Jewels } from "../../parts/jewels.tsx";
import { MoveMarks } from "../../parts/move-marks.tsx";
import type { Play } from "../../play/play.ts";
import { viewport } from "../../viewport.ts";

/** The suggested move, drawn where it would land. `cell` is in CSS pixels. */
export function Hint({ play, cell }: { readonly play: Play; readonly cell: number }) {
  const trace = play.hint.value;
  const rows = useMemo(() => [...makePiece(trace?.piece ?? 0)], [trace]);
  // A failure is news for one piece only.
  useLayoutEffect(() => {
    botFailed.value = false;
  }, [play, play.readout.value.piecesPlayed]);
  if (botFailed.value)
    return (
      <p class="panel ending" role="alert">
        {messages.value.coach.failed}
      </p>
    );
  if (trace === null || play.paused.value) return null;
  const { width, height } = play.game.rules;
  return (
    <div class="hint" style={{ "--column": trace.column, "--row": trace.row }}>
      <Jewels rows={rows} size={cell / viewport.value.rem} />
      <MoveMarks trace={trace} size={{ width, height: height + PIECE_LENGTH }} />
    </div>
  );
}
