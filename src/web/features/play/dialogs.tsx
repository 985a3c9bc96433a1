import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isCountingDown } from "../../browser/chunk.ts";
import { resumeGame } from "../../gameplay/current-game.ts";
import type { GameProps } from "../../hud/play-area.tsx";
import { partIsMissing } from "../../ui/not-loaded.tsx";
import { Loading, onDemand } from "../../ui/on-demand.tsx";

/** The dialogs are fetched just after the countdown. */
const FETCH_AFTER_MS = 2000;

const Pause = onDemand(
  async () => (await import("./pause.tsx")).Pause,
  ({ game }) => <Loading onBack={() => resumeGame(game)} />,
);
const Results = onDemand(async () => (await import("./results.tsx")).Results);

/** The pause and the results. The children are shown in the pause menu. */
export function GameDialogs({ game, children }: GameProps & { readonly children: ComponentChildren }) {
  const ending = game.view.ending.value;
  const isPaused = game.view.status.value === "paused";
  // The pause waits while a missing part's message is up. Once shown it stays, since that message may be its own.
  const showsPause = useRef(false);
  showsPause.current = isPaused && (showsPause.current || !partIsMissing.value);
  // The pause and the results are fetched well before they are wanted, but not ahead of what the first piece needs.
  useLayoutEffect(() => {
    const timer = setInterval(() => {
      // A slow device may still be counting down.
      if (isCountingDown.peek()) return;
      clearInterval(timer);
      Pause.prefetch();
      Results.prefetch();
    }, FETCH_AFTER_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      {showsPause.current && <Pause game={game}>{children}</Pause>}
      {ending && <Results game={game} ending={ending} />}
    </>
  );
}
