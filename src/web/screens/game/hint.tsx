import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Trace } from "../../../bot/trace.ts";
import { makePiece, PIECE_LENGTH } from "../../../engine/piece.ts";
import { botFailed } from "../../bot/ask.ts";
import { messages } from "../../language/current.ts";
import { Jewels } from "../../parts/jewels.tsx";
import { MoveMarks } from "../../parts/move-marks.tsx";
import type { Play } from "../../play/play.ts";
import { viewport } from "../../viewport.ts";

interface HintProps {
  readonly play: Play;
  /** In CSS pixels. */
  readonly cell: number;
}

export function Hint({ play, cell }: HintProps) {
  const { coach, puzzles } = messages.value;
  const hint = play.hint.value;
  // A failure is news for one piece only.
  useLayoutEffect(() => {
    botFailed.value = false;
  }, [play, play.readout.piecesPlayed.value]);
  if (play.paused.value) return null;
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
      {hint.kind === "move" && <SuggestedMove play={play} cell={cell} trace={hint.trace} />}
    </div>
  );
}

/** Drawn where it would land. */
function SuggestedMove({ play, cell, trace }: HintProps & { readonly trace: Trace }) {
  const rows = useMemo(() => [...makePiece(trace.piece)], [trace]);
  const { width, height } = play.game.rules;
  return (
    <>
      <Jewels rows={rows} size={cell / viewport.value.rem} />
      <MoveMarks trace={trace} size={{ width, height: height + PIECE_LENGTH }} />
    </>
  );
}
