import { type Controls, isSideways, press, release } from "../../runner/controls.ts";
import type { Dispose } from "../browser/events.ts";
import type { Command } from "../storage/bindings.ts";
import { heldPresses, type Press, receive } from "./presses.ts";

/** The commands that act on the game as a whole, and not on its piece. */
const GAME_COMMANDS = ["pause", "undo", "redo", "hint", "lens", "describe"] as const;
export type GameCommand = (typeof GAME_COMMANDS)[number];

function isGameCommand(command: Command): command is GameCommand {
  return GAME_COMMANDS.some((known) => known === command);
}

/** Says what a press means, and whose controls it works. */
export type Route = (press: Press) => {
  readonly controls: readonly Controls[];
  readonly command: Command | undefined;
};

/** Gives the keys and the pads to a game. */
export function bindGamePresses(route: Route, dispatch: (command: GameCommand | "restart") => void): Dispose {
  // A sideways key held across a pause or a restart goes on working. A drop or a cycle takes a new press.
  for (const { controls, command } of heldPresses().map(route))
    if (isSideways(command)) for (const own of controls) press(own, command);

  return receive({
    down(pressed, isRepeat) {
      const { controls, command } = route(pressed);
      if (command === undefined || command === "mute") return false;
      // The system's repeat differs from machine to machine, so the controls make their own.
      if (isRepeat) return true;
      if (command === "restart") dispatch(command);
      if (isGameCommand(command)) dispatch(command);
      else for (const own of controls) press(own, command);
      return true;
    },
    up(released) {
      const { controls, command } = route(released);
      if (command === undefined || command === "mute" || isGameCommand(command)) return;
      // The command's other key may still be down.
      const stillHeld = heldPresses()
        .map(route)
        .flatMap((held) => (held.command === command ? held.controls : []));
      for (const own of controls) if (!stillHeld.includes(own)) release(own, command);
    },
  });
}
