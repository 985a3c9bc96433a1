import { useLayoutEffect } from "preact/hooks";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import { press } from "../input/controls.ts";
import { formatNumber, messages } from "../language/current.ts";
import { useSurface } from "../parts/use-surface.ts";
import type { Play } from "../play/play.ts";
import { drawGame } from "../render/draw-game.ts";
import { clear } from "../render/surface.ts";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The well's canvas, drawn on each of the game's frames. `cell` is in device pixels. */
export function Well({ play, cell }: { readonly play: Play; readonly cell: number }) {
  const { width, height } = play.game.rules;
  const { ref, surface } = useSurface({ width, height: height + PIECE_LENGTH }, cell);
  const paused = play.paused.value;

  useLayoutEffect(() => {
    if (surface === null) return undefined;
    if (paused) return clear(surface);
    return play.frames.subscribe(() =>
      drawGame(surface, play.game, play.scene, {
        fraction: play.clock.fraction,
        reducedMotion: reducedMotion.matches,
        formatPoints: formatNumber,
      }),
    );
  }, [play, surface, paused]);

  const { board, piece, phase } = play.readout.value;
  return (
    <div
      class="well"
      role="img"
      aria-label={messages.value.game.well}
      data-testid="well"
      data-board={board}
      data-piece={piece}
      data-phase={paused ? "paused" : phase}
      onPointerDown={({ button }) => button === 0 && press(play.controls, "cycleUp")}
    >
      <canvas ref={ref} />
    </div>
  );
}
