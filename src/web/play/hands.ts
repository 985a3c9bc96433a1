import { SEATS } from "../../engine/match.ts";
import { askForHint } from "../bot/hint.ts";
import { releaseAll } from "../input/controls.ts";
import { bindGamePresses, type Order, type Route } from "../input/game-presses.ts";
import { padsPluggedIn } from "../input/pads.ts";
import { commandFor } from "../input/presses.ts";
import { meaningOf, seats, takeSeat } from "../input/seats.ts";
import { bindTouch } from "../input/touch.ts";
import { listen, type Undo, undoAll } from "../listen.ts";
import { openPlay } from "../navigation.ts";
import { hintAtPuzzle } from "../puzzles/help.ts";
import { settings } from "../storage/settings.ts";
import { type Play, pause, playersOf } from "./play.ts";
import { canRedo, canUndo, redo, undo } from "./undo.ts";

export function obey(play: Play, order: Order): void {
  if (order === "pause") pause(play);
  if (order === "hint" && play.setup.mode === "practice") askForHint(play);
  if (order === "hint" && play.setup.mode === "puzzle") hintAtPuzzle(play);
  if (order === "undo" && canUndo(play)) openPlay(undo(play));
  if (order === "redo" && canRedo(play)) openPlay(redo(play));
}

/** Alone, all keys and pads are one player's. */
function routeFor(play: Play): Route {
  const { controls, rival } = play;
  if (rival === null || play.computer) return (press) => ({ controls, command: commandFor(press) });
  return (press) => {
    // After a link or a reload nobody has joined, so a first press does.
    takeSeat(press);
    const meaning = meaningOf(press);
    if (meaning) return { controls: meaning.seat === 0 ? controls : rival.controls, command: meaning.input };
    return { controls, command: commandFor(press) === "pause" ? "pause" : undefined };
  };
}

/** Puts a game in the player's hands: keys, pads and fingers. `cell` gives the width of a cell, in CSS pixels. */
export function bindHands(play: Play, cell: () => number): Undo {
  for (const { controls } of playersOf(play)) controls.repeat = settings.peek();
  let seated = seats.peek();
  let pads = padsPluggedIn.peek();
  return undoAll(
    bindGamePresses(routeFor(play), (order) => obey(play, order)),
    // Between two players a finger could be either's.
    ...(play.rival && !play.computer ? [] : [bindTouch(play.controls, play.game, cell)]),
    // A pad that changes seats would be released in the wrong one.
    seats.subscribe((taken) => {
      const hasPadMoved = SEATS.some(
        (seat) => typeof seated[seat] === "number" && taken[seat] === "keyboard",
      );
      if (hasPadMoved) for (const { controls } of playersOf(play)) releaseAll(controls);
      seated = taken;
    }),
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
