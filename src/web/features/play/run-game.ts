import { effect } from "@preact/signals";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { sharesScreen } from "../../../modes/seats.ts";
import { MODES } from "../../../modes/table.ts";
import { RESTART_HOLD, restartProgress } from "../../../runner/controls.ts";
import { isCountingDown } from "../../browser/chunk.ts";
import { type Dispose, disposeAll } from "../../browser/events.ts";
import type { FrameTime } from "../../gameplay/clock.ts";
import { noteGame, replaceGame } from "../../gameplay/current-game.ts";
import { pauseWhenAway } from "../../gameplay/game-view.ts";
import { keepAwake } from "../../gameplay/keep-awake.ts";
import { runLoop } from "../../gameplay/loop.ts";
import type { PlayedGame } from "../../gameplay/played-game.ts";
import { showSceneOf } from "../../gameplay/scene.ts";
import { playGameSound } from "../../gameplay/sound-on-demand.ts";
import { pollPadsInUse } from "../../input/pads.ts";
import { commandFor, heldChanged, heldPresses } from "../../input/presses.ts";
import { autoPause } from "./auto-pause.ts";
import { autosave } from "./autosave.ts";
import { cueRecords } from "./standing.ts";

/** Starts everything that lasts for as long as the game is on show. */
export function runGame(game: PlayedGame): Dispose {
  const { view, people, restartProgress: shownProgress } = game;
  const pauseIfAway = pauseWhenAway(view);
  function beforeFrame(now: FrameTime): void {
    pollPadsInUse();
    pauseIfAway(now);
  }
  function followRestartKey(): void {
    const before = shownProgress.peek();
    shownProgress.value = Math.max(...people.map(({ controls }) => restartProgress(controls)));
    if (before < 1 && shownProgress.peek() === 1) replaceGame(view.setup);
  }
  noteGame(game);
  return disposeAll(
    autosave(game),
    cueRecords(game),
    showSceneOf(view, true),
    playGameSound(view),
    keepAwake(view),
    view.frames.on(followRestartKey),
    effect(() => {
      isCountingDown.value = view.status.value === "running" && view.own.hud.phase.value === "ready";
      return () => {
        isCountingDown.value = false;
      };
    }),
    restartFromResults(game),
    runLoop(view, beforeFrame),
    autoPause(view),
  );
}

/** Once the game has ended its controls are unbound and its frames stop, so this times the key itself. */
function restartFromResults({ view: { setup, ending } }: PlayedGame): Dispose {
  const holdMs = (1000 * RESTART_HOLD) / TICKS_PER_SECOND;
  let timer: number | undefined;

  function stop(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function follow(): void {
    const isHeld = !sharesScreen(setup) && heldPresses().some((press) => commandFor(press) === "restart");
    if (!isHeld || ending.peek() === null) stop();
    else if (MODES[setup.mode].restartsAtOnce) replaceGame(setup);
    else timer ??= window.setTimeout(() => replaceGame(setup), holdMs);
  }

  return disposeAll(heldChanged.on(follow), ending.subscribe(follow), stop);
}
