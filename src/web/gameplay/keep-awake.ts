import { effect } from "@preact/signals";
import type { Dispose } from "../browser/events.ts";
import type { GameView } from "./game-view.ts";

/** Keeps the screen on while the game runs. A pad's presses and a replay do not do that by themselves. */
export function keepAwake({ status }: GameView): Dispose {
  return effect(() => {
    if (status.value !== "running") return undefined;
    // There is no lock without HTTPS, and a browser refuses one when the battery is low.
    const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    return () => lock?.then((held) => held?.release());
  });
}
