import type { Undo } from "../listen.ts";
import type { Command } from "./bindings.ts";
import { type Controls, isSideways, press, release } from "./controls.ts";
import { heldPresses, type Press, receive } from "./presses.ts";

/** The commands that act on the game as a whole, and not on its piece. */
const ORDERS = ["pause", "undo", "redo", "hint"] as const;
export type Order = (typeof ORDERS)[number];

function isOrder(command: Command): command is Order {
  return ORDERS.some((order) => order === command);
}

/** Whose a press is, and what it means. */
export type Route = (press: Press) => { readonly controls: Controls; readonly command: Command | undefined };

/** Gives the keys and the pads to a game. */
export function bindGamePresses(route: Route, obey: (order: Order) => void): Undo {
  // A sideways key held across a pause or a restart goes on working. A drop or a cycle takes a new press.
  for (const { controls, command } of heldPresses().map(route))
    if (isSideways(command)) press(controls, command);

  return receive({
    down(pressed, isRepeat) {
      const { controls, command } = route(pressed);
      if (command === undefined || command === "mute") return false;
      // The system's repeat differs from machine to machine, so the controls make their own.
      if (isRepeat) return true;
      if (isOrder(command)) obey(command);
      else press(controls, command);
      return true;
    },
    up(released) {
      const { controls, command } = route(released);
      if (command === undefined || command === "mute" || isOrder(command)) return;
      // Its other key may still be down.
      const isHeld = heldPresses()
        .map(route)
        .some((held) => held.controls === controls && held.command === command);
      if (!isHeld) release(controls, command);
    },
  });
}
