import { useLayoutEffect, useRef } from "preact/hooks";
import { PIECE_LENGTH } from "../../../engine/piece.ts";
import { reducedMotion } from "../../appearance.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { undoAll } from "../../listen.ts";
import { useSurface } from "../../parts/use-surface.ts";
import type { Play } from "../../play/play.ts";
import { drawGame } from "../../render/draw-game.ts";
import { clear } from "../../render/surface.ts";
import { settings } from "../../storage/settings.ts";

/** The well's canvas, drawn on each of the game's frames. `cell` is in device pixels. */
export function Well({ play, cell }: { readonly play: Play; readonly cell: number }) {
  const { width, height } = play.game.rules;
  const { ref, surface } = useSurface({ width, height: height + PIECE_LENGTH }, cell);
  const paused = play.paused.value;

  useLayoutEffect(() => {
    if (surface === null) return undefined;
    if (paused) return clear(surface);
    return play.frames.subscribe(() =>
      drawGame({
        surface,
        game: play.game,
        side: play.side,
        scene: play.scene,
        fraction: play.clock.fraction,
        reducedMotion: reducedMotion.value,
        ghost: settings.value.ghost,
        formatPoints: formatNumber,
      }),
    );
  }, [play, surface, paused]);

  // For other programs to read.
  const well = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { board, piece, phase } = play.readout;
    const publish = (name: string, value: string) => well.current?.setAttribute(name, value);
    return undoAll(
      board.subscribe((rows) => publish("data-board", rows)),
      piece.subscribe((move) => publish("data-piece", move)),
      phase.subscribe((name) => publish("data-phase", paused ? "paused" : name)),
    );
  }, [play, paused]);

  return (
    <div
      class="well"
      role="application"
      tabIndex={-1}
      aria-label={messages.value.game.well}
      data-testid="well"
      ref={well}
    >
      <canvas ref={ref} />
    </div>
  );
}
