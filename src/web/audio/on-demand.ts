// No browser plays a sound before the first press, so the sound's code is not fetched until then.

import { createChunk } from "../browser/chunk.ts";
import { listen } from "../browser/events.ts";
import type { MENU_SOUNDS } from "./sounds.ts";

export const speaker = createChunk(async () => {
  const loaded = await import("./speaker.ts");
  loaded.watchSpeaker();
  return loaded;
});

export function loadSoundOnFirstPress(): void {
  if (!("AudioContext" in window)) return;
  // A pad shows itself only once a button is pressed.
  for (const press of ["keydown", "pointerdown", "gamepadconnected"] as const)
    listen(press, speaker.load, { once: true, capture: true });
}

export function playMenuSound(name: keyof typeof MENU_SOUNDS): void {
  speaker.content.peek()?.playMenuSound(name);
}
