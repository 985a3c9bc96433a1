import { bindGamePresses } from "../input/game-presses.ts";
import { padsPluggedIn } from "../input/pads.ts";
import { bindTouch } from "../input/touch.ts";
import { listen, type Undo, undoAll } from "../listen.ts";
import { settings } from "../storage/settings.ts";
import { type Play, pause } from "./play.ts";

/** Puts a game in the player's hands: keys, pads and fingers. `cell` gives the width of a cell, in CSS pixels. */
export function bindHands(play: Play, cell: () => number): Undo {
  play.controls.repeat = settings.peek();
  let pads = padsPluggedIn.peek();
  return undoAll(
    bindGamePresses(play.controls, () => pause(play)),
    bindTouch(play.controls, play.game, cell),
    padsPluggedIn.subscribe((count) => {
      if (count < pads) {
        play.lostPad.value = true;
        pause(play);
      }
      pads = count;
    }),
    // Most browsers keep the Esc that leaves full screen from the page, and the player meant it as a pause.
    listen("fullscreenchange", () => document.fullscreenElement ?? pause(play)),
  );
}
