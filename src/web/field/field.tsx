import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sharesScreen } from "../../modes/seats.ts";
import { bindControls } from "../game/bind-controls.ts";
import type { PlayedGame } from "../game/played-game.ts";
import { nameOfCode } from "../input/code-names.ts";
import { messages } from "../language/current.ts";
import { nameOfGame } from "../language/puzzles.ts";
import { settings } from "../settings/settings.ts";
import { Announcer } from "./announcer.tsx";

export interface GameProps {
  readonly game: PlayedGame;
}

interface FieldProps extends GameProps {
  /** A cell's width, in CSS pixels. */
  readonly cell: number;
  /** True while a dialog is over a game that goes on. */
  readonly isCovered?: boolean | undefined;
  readonly children: ComponentChildren;
}

/** Goes round the wells, and takes the keys, pads and fingers while the game is in play. */
export function Field({ game, cell, isCovered, children }: FieldProps) {
  const { setup, status, ending } = game.view;
  const isPlaying = !isCovered && status.value !== "paused" && ending.value === null;

  const [readKey] = sharesScreen(setup) ? [] : settings.value.keyboard.describe;
  const element = useRef<HTMLDivElement>(null);
  const latestCell = useRef(cell);
  latestCell.current = cell;
  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    // A screen reader leaves the keys to an application that has the focus.
    const well = element.current?.querySelector<HTMLElement>(".well");
    well?.setAttribute("aria-describedby", "well-help");
    // The pause's dialog holds the focus until it has gone, which can be later in the same render.
    queueMicrotask(() => well?.focus({ preventScroll: true }));
    return bindControls(game, () => latestCell.current);
  }, [game, isPlaying]);

  return (
    <>
      <h1 class="unseen">Columnas: {nameOfGame(setup)}</h1>
      <p class="unseen" id="well-help">
        {readKey && messages.value.reading.howTo(nameOfCode(readKey))}
      </p>
      <div class="field" ref={element}>
        {children}
      </div>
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
