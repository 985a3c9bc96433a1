import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameProps } from "../../field/field.tsx";
import { onDemand, partIsMissing } from "../../ui/on-demand.tsx";
import { GiveUp } from "./give-up.tsx";

/** Just after the countdown. */
const FETCH_AFTER_MS = 2000;

const Pause = onDemand(async () => (await import("./pause.tsx")).Pause);
const Results = onDemand(async () => (await import("./results.tsx")).Results);

/** The pause, the question of giving up and the results. The children are shown in the pause menu. */
export function GameDialogs({ game, children }: GameProps & { readonly children: ComponentChildren }) {
  const ending = game.view.ending.value;
  // A part of the stage that did not load has paused the game, and its message must stay on top.
  const isPaused = game.view.status.value === "paused";
  const showsPause = useMemo(() => isPaused && !partIsMissing.peek(), [isPaused]);
  // They are fetched well before they are wanted, but not ahead of what the first piece needs.
  useLayoutEffect(() => {
    const timer = setTimeout(() => Promise.all([Pause.load(), Results.load()]), FETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      {showsPause && !game.asksToGiveUp.value && <Pause game={game}>{children}</Pause>}
      {game.asksToGiveUp.value && <GiveUp game={game} />}
      {ending && <Results game={game} ending={ending} />}
    </>
  );
}
