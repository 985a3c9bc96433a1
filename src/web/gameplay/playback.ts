// The controls of a game that is only watched: a replay, or the bot's.

import { useLayoutEffect } from "preact/hooks";
import { disposeAll, onPageHidden } from "../browser/events.ts";
import type { GameView } from "./game-view.ts";
import { keepAwake } from "./keep-awake.ts";
import { showSceneOf } from "./scene.ts";
import { playGameSound } from "./sound-on-demand.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export function toggleRunning({ status }: GameView): void {
  status.value = status.value === "running" ? "stopped" : "running";
}

/** Stops at the slowest and the fastest. */
export function changeSpeed({ speed }: GameView, by: -1 | 1): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + by] ?? speed.value;
}

/** Picks the next speed. After the fastest comes the slowest. */
export function cycleSpeed({ speed }: GameView): void {
  speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length] ?? 1;
}

/** Plays the game's sound, and stops the game when its tab is hidden. */
export function useViewerSound(view: GameView): void {
  useLayoutEffect(
    () =>
      disposeAll(
        showSceneOf(view, false),
        playGameSound(view),
        keepAwake(view),
        onPageHidden(() => {
          view.status.value = "stopped";
        }),
      ),
    [view],
  );
}
