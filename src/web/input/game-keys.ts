import { listen, type Undo, undoAll } from "../listen.ts";
import { type Controls, press, release, releaseAll } from "./controls.ts";
import { commandOf, isShortcut } from "./keys.ts";

export function bindGameKeys(controls: Controls, pause: () => void): Undo {
  function onKeyDown(event: KeyboardEvent): void {
    const command = commandOf(event);
    if (command === undefined || isShortcut(event)) return;
    event.preventDefault();
    // The system's repeat differs from machine to machine, so the controls make their own.
    if (event.repeat) return;
    if (command === "pause") pause();
    else press(controls, command);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // macOS does not report a key that comes up while Cmd is down.
    if (event.key === "Meta") releaseAll(controls);
    const command = commandOf(event);
    if (command !== undefined && command !== "pause") release(controls, command);
  }

  return undoAll(listen("keydown", onKeyDown), listen("keyup", onKeyUp));
}
