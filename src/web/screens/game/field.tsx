import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bindControls } from "../../game/bind-controls.ts";
import type { PlayedGame } from "../../game/played-game.ts";
import { messages } from "../../language/current.ts";
import { nameOfGame } from "../../language/puzzles.ts";
import { Announcer } from "./announcer.tsx";
import { GiveUp } from "./give-up.tsx";
import { Pause } from "./pause.tsx";
import { Results } from "./results.tsx";

export interface GameProps {
  readonly game: PlayedGame;
}

interface FieldProps extends GameProps {
  /** A cell's width, in CSS pixels. */
  readonly cell: number;
  /** Shown in the pause menu, if there is no room for it beside the well. */
  readonly controlList: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Goes round the wells. It takes the keys, pads and fingers in play, and otherwise shows the pause or the results. */
export function Field({ game, cell, controlList, children }: FieldProps) {
  const { setup, status } = game.view;
  const ending = game.view.ending.value;
  const isPaused = status.value === "paused";
  const isPlaying = !isPaused && ending === null;

  const element = useRef<HTMLDivElement>(null);
  const latestCell = useRef(cell);
  latestCell.current = cell;
  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    // A screen reader leaves the keys to an application that has the focus.
    element.current?.querySelector<HTMLElement>(".well")?.focus({ preventScroll: true });
    return bindControls(game, () => latestCell.current);
  }, [game, isPlaying]);

  return (
    <>
      <h1 class="unseen">Columnas: {nameOfGame(setup)}</h1>
      <div class="field" ref={element}>
        {children}
      </div>
      {isPaused && !game.asksToGiveUp.value && <Pause game={game}>{controlList}</Pause>}
      {game.asksToGiveUp.value && <GiveUp game={game} />}
      {ending && <Results game={game} ending={ending} />}
      <Announcer game={game} />
    </>
  );
}

/** The bar that fills while the restart key is held. */
export function Restarting({ game }: GameProps) {
  const { restarting } = messages.value.game;
  const progress = game.restartProgress.value;
  if (progress === 0 || game.view.status.value === "paused") return null;
  return (
    <div class="banners restarting">
      <p>
        {restarting}
        <progress value={progress} aria-label={restarting} />
      </p>
    </div>
  );
}
