// The events in the browser for which a game pauses by itself.

import { signal } from "@preact/signals";
import { isComputer } from "../../../modes/seats.ts";
import { MODES } from "../../../modes/table.ts";
import { type Dispose, disposeAll, listen, onPageHidden } from "../../browser/events.ts";
import { botFailed } from "../../gameplay/bot/status.ts";
import { type GameView, pause } from "../../gameplay/game-view.ts";
import { padsPluggedIn } from "../../input/pads.ts";
import { deviceInUse } from "../../input/presses.ts";
import { partIsMissing } from "../../ui/not-loaded.tsx";
import { guardBack } from "../../ui/router/browser-history.ts";

/** True through a pause that began with the loss of a pad. */
export const padWasLost = signal(false);

export function autoPause(view: GameView): Dispose {
  const pauseNow = () => pause(view);
  let pads = padsPluggedIn.peek();
  return disposeAll(
    listen("blur", pauseNow),
    onPageHidden(pauseNow),
    // Most browsers keep the Esc that leaves full screen from the page, and the player meant it as a pause.
    listen("fullscreenchange", () => document.fullscreenElement ?? pauseNow()),
    view.status.subscribe((status) => {
      if (status !== "running") return;
      padWasLost.value = false;
      botFailed.value = false;
    }),
    padsPluggedIn.subscribe((count) => {
      if (count < pads && view.status.peek() === "running") {
        padWasLost.value = true;
        pauseNow();
      }
      pads = count;
    }),
    partIsMissing.subscribe((isMissing) => isMissing && pauseNow()),
    botFailed.subscribe((hasFailed) => hasFailed && view.setup.seats.some(isComputer) && pauseNow()),
    // A drag from the edge of a phone is taken for Back, so the first Back only pauses.
    guardBack(() => {
      const canWait = MODES[view.setup.mode].help.undo && deviceInUse.peek() !== "touch";
      const isPlaying = view.status.peek() === "running" && view.ending.peek() === null;
      if (isPlaying) pauseNow();
      return isPlaying && !canWait;
    }),
    // The game may be come back to.
    pauseNow,
  );
}
