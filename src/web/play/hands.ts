import { askForHint } from "../bot/hint.ts";
import { bindGamePresses, type Order } from "../input/game-presses.ts";
import { padsPluggedIn } from "../input/pads.ts";
import { bindTouch } from "../input/touch.ts";
import { listen, type Undo, undoAll } from "../listen.ts";
import { openPlay } from "../navigation.ts";
import { settings } from "../storage/settings.ts";
import { type Play, pause } from "./play.ts";
import { canRedo, canUndo, redo, undo } from "./undo.ts";

export function obey(play: Play, order: Order): void {
  if (order === "pause") pause(play);
  if (order === "hint") askForHint(play);
  if (order === "undo" && canUndo(play)) openPlay(undo(play));
  if (order === "redo" && canRedo(play)) openPlay(redo(play));
}

/** Puts a game in the player's hands: keys, pads and fingers. `cell` gives the width of a cell, in CSS pixels. */
export function bindHands(play: Play, cell: () => number): Undo {
  play.controls.repeat = settings.peek();
  let pads = padsPluggedIn.peek();
  return undoAll(
    bindGamePresses(play.controls, (order) => obey(play, order)),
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
