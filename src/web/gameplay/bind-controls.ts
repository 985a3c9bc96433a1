import { gameAt } from "../../engine/state.ts";
import { isOnline, takesTurns } from "../../modes/seats.ts";
import { MODES } from "../../modes/table.ts";
import { type Controls, releaseAll } from "../../runner/controls.ts";
import { type Dispose, disposeAll } from "../browser/events.ts";
import { bindGamePresses, type GameCommand, type Route } from "../input/game-presses.ts";
import { commandFor } from "../input/presses.ts";
import { hasJoined, meaningOf, seatDevices, takeSeat } from "../input/seats.ts";
import { bindTouch, type TouchTarget } from "../input/touch.ts";
import { settings } from "../storage/settings.ts";
import { replaceGame } from "./current-game.ts";
import { pause } from "./game-view.ts";
import { toggleLens } from "./lens.ts";
import type { PlayedGame } from "./played-game.ts";
import { undoOrRedo } from "./undo.ts";

/** Runs a command that acts on the whole game, and not on its piece. */
export function dispatch(game: PlayedGame, command: GameCommand): void {
  if (command === "pause" && isOnline(game.view.setup)) game.asksToGiveUp.value = true;
  else if (command === "pause") pause(game.view);
  else if (command === "hint") game.hintAsked.emit();
  else if (command === "lens") toggleLens(game.view);
  else if (command === "describe") game.view.own.cues.emit({ kind: "describe" });
  else undoOrRedo(game, command === "undo" ? -1 : 1);
}

/** The controls that a finger works. In a duel of two people, it works the well on its own side of the screen. */
export function touchControlsOf({ people, view }: PlayedGame, x = Infinity): Controls[] {
  const well = (view.wells.length === 2 && x < window.innerWidth / 2 ? people.at(-1) : people[0])?.well;
  return people.filter((person) => person.well === well).map(({ controls }) => controls);
}

function touchTargetAt(game: PlayedGame, x: number): TouchTarget {
  const seats = touchControlsOf(game, x);
  const well = game.people.find(({ controls }) => controls === seats[0])?.well ?? game.view.own.index;
  return { seats, pieces: () => gameAt(game.view.runner.state, well).pieces };
}

/** One person has all the keys and pads. Several have half of the keyboard, or a pad, each. */
function routeFor({ people, view }: PlayedGame): Route {
  const everyone = people.map(({ controls }) => controls);
  if (people.length === 1) return (press) => ({ controls: everyone, command: commandFor(press) });
  return (press) => {
    // After a link or a reload nobody has joined, so a first press joins.
    takeSeat(press, people.length);
    const meaning = meaningOf(press);
    if (!meaning) return { controls: [], command: commandFor(press) === "pause" ? "pause" : undefined };
    // Two who take turns can pass one pad between them.
    const isPassedRound =
      takesTurns(view.setup) && press.device === "pad" && !people.every(({ index }) => hasJoined(index));
    return {
      controls: everyone.filter((_, seat) => isPassedRound || seat === meaning.seat),
      command: meaning.input,
    };
  };
}

/** Gives the keys, pads and fingers to a game. `cell` returns the width of a cell, in CSS pixels. */
export function bindControls(game: PlayedGame, cell: () => number): Dispose {
  const { people } = game;
  function releaseEverything(): void {
    for (const { controls } of people) releaseAll(controls);
  }
  for (const { controls } of people) controls.repeat = settings.peek();

  let seated = seatDevices.peek();
  return disposeAll(
    bindGamePresses(routeFor(game), (command) => {
      if (command !== "restart") dispatch(game, command);
      // In any other mode the controls time how long it is held.
      else if (MODES[game.view.setup.mode].restartsAtOnce) replaceGame(game.view.setup);
    }),
    bindTouch((x) => touchTargetAt(game, x), cell),
    // A pad that changes seats would be released in the wrong one.
    seatDevices.subscribe((taken) => {
      if (seated.some((device, seat) => typeof device === "number" && taken[seat] === "keyboard"))
        releaseEverything();
      seated = taken;
    }),
    // A key that comes up during a pause is never reported to the game.
    releaseEverything,
  );
}
