import { useLayoutEffect, useMemo } from "preact/hooks";
import { traceMove } from "../../../bot/trace.ts";
import { type Move, makePiece } from "../../../engine/piece.ts";
import { botFailed } from "../../gameplay/bot/status.ts";
import type { GameProps } from "../../hud/play-area.tsx";
import { messages } from "../../ui/language/current.ts";
import { reasonInWords } from "../../ui/language/moves.ts";
import { puzzleWords } from "../../ui/language/puzzle-words.ts";
import { GhostJewels, placeAt, StepMarks } from "../../ui/step-marks.tsx";
import { watchHints } from "./hints.ts";

interface HintProps extends GameProps {
  /** In CSS pixels. */
  readonly cell: number;
}

export function HintOverlay({ game, cell }: HintProps) {
  const puzzles = puzzleWords.value;
  const { coach } = messages.value;
  const hint = game.hint.value;
  useLayoutEffect(() => watchHints(game), [game]);
  // A failure is news for one piece only.
  useLayoutEffect(() => {
    botFailed.value = false;
  }, [game, game.view.own.hud.piecesPlayed.value]);
  if (game.view.status.value === "paused") return null;
  if (botFailed.value)
    return (
      <p class="panel ending" role="alert">
        {coach.failed}
      </p>
    );
  if (hint === null) return null;
  if (!("trace" in hint)) return <p class="panel ending">{puzzles.noHelp[hint.kind]}</p>;
  const { trace, kind, effect } = hint;
  return (
    <div class={`marks hint ${kind}`} style={placeAt(trace)}>
      {kind === "move" && (
        <>
          <GhostJewels at={trace} letters={makePiece(trace.piece)} cell={cell} kind="planned" />
          <StepMarks cleared={trace.cleared} />
          <p class={`panel reason ${effect.kind}`}>{reasonInWords(effect, trace)}</p>
        </>
      )}
    </div>
  );
}

/** A lesson's moves, where they land. It goes once the player has played another. */
export function Outline({ game: { view }, cell, moves }: HintProps & { readonly moves: readonly Move[] }) {
  const { hud } = view.own;
  const played = hud.piecesPlayed.value;
  const plan = useMemo(() => {
    let { board } = view.setup.rules;
    return moves.map((move) => {
      const [before, trace] = [
        board,
        traceMove({ ...view.setup.rules, board, piece: move.piece, next: null }, move),
      ];
      board = trace.after;
      return { before: before.join("/"), trace };
    });
  }, [moves]);
  if (plan[played]?.before !== hud.board.value || view.status.value === "paused") return null;
  return (
    <div class="marks outline" aria-hidden="true">
      {plan.slice(played).map(({ trace }, index) => (
        <GhostJewels
          key={played + index}
          at={trace}
          letters={makePiece(trace.piece)}
          cell={cell}
          kind={index === 0 ? "planned" : "later"}
        />
      ))}
    </div>
  );
}
