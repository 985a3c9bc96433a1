import { useLayoutEffect, useMemo } from "preact/hooks";
import { waitingChainOf } from "../../bot/waiting.ts";
import { PIECE_LENGTH } from "../../engine/piece.ts";
import { hasLens } from "../gameplay/lens.ts";
import { gameOf, sideOf, type WellView } from "../gameplay/well-view.ts";
import { drawGame } from "../render/draw-game.ts";
import { clear } from "../render/surface.ts";
import { currentPicture } from "../scenes/scenes.ts";
import { reducedMotion } from "../storage/appearance.ts";
import { settings } from "../storage/settings.ts";
import { formatNumber, messages } from "../ui/language/current.ts";
import { useSurface } from "../ui/use-surface.ts";
import { ownerOf } from "./turns.tsx";

export interface WellProps {
  readonly well: WellView;
}

/** The element that takes the keys in play. Its `data-` attributes are for other programs to read. */
export function Well({ well, cell }: WellProps & { readonly cell: number }) {
  const { hud, context } = well;
  const isLensOn = hasLens(context);
  const waiting = useMemo(
    () => (isLensOn ? waitingChainOf(gameOf(well)).steps : undefined),
    [well, isLensOn, hud.board.value],
  );
  return (
    <div
      class="well"
      role="application"
      tabIndex={-1}
      aria-label={messages.value.game.well}
      data-testid="well"
      data-board={hud.board.value}
      data-piece={hud.piece.value}
      data-waiting={waiting}
      data-phase={context.status.value === "paused" ? "paused" : hud.phase.value}
    >
      <WellCanvas well={well} cell={cell} />
    </div>
  );
}

/** Drawn on each of the game's frames. `cell` is in device pixels. */
export function WellCanvas({ well, cell }: WellProps & { readonly cell: number }) {
  const { setup, status, clock, frames } = well.context;
  const { width, height } = setup.rules;
  const { ref, surface } = useSurface({ width, height: height + PIECE_LENGTH }, cell);
  const isPaused = status.value === "paused";
  useLayoutEffect(() => {
    if (surface === null) return undefined;
    if (isPaused) return clear(surface);
    const draw = () =>
      drawGame({
        surface,
        game: gameOf(well),
        side: sideOf(well),
        animation: well.animation,
        fraction: clock.fraction,
        reducedMotion: reducedMotion.peek(),
        ghost: settings.peek().ghost,
        owner: ownerOf(well, gameOf(well).pieces),
        drawCrushRow: currentPicture.peek()?.drawCrushRow,
        formatPoints: formatNumber,
      });
    draw();
    return frames.on(draw);
  }, [well, surface, isPaused, currentPicture.value]);
  return <canvas ref={ref} />;
}
