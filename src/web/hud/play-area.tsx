import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sharesScreen } from "../../modes/seats.ts";
import { bindControls } from "../gameplay/bind-controls.ts";
import type { PlayedGame } from "../gameplay/played-game.ts";
import { settings } from "../storage/settings.ts";
import { nameOfCode } from "../ui/code-names.ts";
import { language, messages } from "../ui/language/current.ts";
import { nameOfGame } from "../ui/language/puzzles.ts";
import { followNews } from "./news.ts";

export interface GameProps {
  readonly game: PlayedGame;
}

interface PlayAreaProps extends GameProps {
  /** A cell's width, in CSS pixels. */
  readonly cell: number;
  /** True while a dialog is over a game that goes on. */
  readonly isCovered?: boolean | undefined;
  readonly children: ComponentChildren;
}

/** Goes round the wells, and takes the keys, pads and fingers while the game is in play. */
export function PlayArea({ game, cell, isCovered, children }: PlayAreaProps) {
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
      <div class="play-area" ref={element}>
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

/** Enough lines for all the news of one move. */
const LINES_KEPT = 4;

/** Tells a screen reader the game's news. */
function Announcer({ game }: GameProps) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    log.current?.replaceChildren();
    return followNews(game, (text) => log.current && addLine(log.current, text));
  }, [game, language.value]);
  return <div class="unseen" role="log" aria-live="polite" ref={log} />;
}

/** Each line is a new element, so that the same words twice are read twice. */
function addLine(log: HTMLElement, text: string): void {
  log.appendChild(document.createElement("p")).append(text);
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}
