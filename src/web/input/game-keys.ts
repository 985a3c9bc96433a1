import { listen, type Undo, undoAll } from "../listen.ts";
import { type Controls, isSideways, press, release, releaseAll } from "./controls.ts";
import { heldKeys } from "./held-keys.ts";
import { codeOf, commandOf, isShortcut } from "./keys.ts";

export function bindGameKeys(controls: Controls, pause: () => void): Undo {
  function onKeyDown(event: KeyboardEvent): void {
    const command = commandOf(codeOf(event));
    if (command === undefined || isShortcut(event)) return;
    event.preventDefault();
    // The system's repeat differs from machine to machine, so the controls make their own.
    if (event.repeat) return;
    if (command === "pause") pause();
    else press(controls, command);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // Keys may have come up unreported: see `watchHeldKeys`.
    if (event.key === "Meta") releaseAll(controls);
    const command = commandOf(codeOf(event));
    if (command !== undefined && command !== "pause") release(controls, command);
  }

  // A sideways key held across a pause or a restart goes on working. A drop or a cycle takes a new press.
  for (const command of heldKeys().map(commandOf).filter(isSideways)) press(controls, command);
  return undoAll(listen("keydown", onKeyDown), listen("keyup", onKeyUp));
}
