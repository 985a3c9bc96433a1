// No browser plays a sound before the first press, so the sound's code is not fetched until then.

import { computed, effect, untracked } from "@preact/signals";
import { createChunk } from "../browser/chunk.ts";
import { type Dispose, listen } from "../browser/events.ts";
import type { GameView } from "./game-view.ts";

const sound = createChunk(async () => {
  const { startSound, soundGame, songFailed } = await import("./sound.ts");
  startSound();
  return { soundGame, songFailed };
});

export const soundFailed = computed(
  () => sound.hasFailed.value || sound.content.value?.songFailed.value === true,
);

export function loadSoundOnFirstPress(): void {
  if (!("AudioContext" in window)) return;
  // A pad shows itself only once a button is pressed.
  for (const press of ["keydown", "pointerdown", "gamepadconnected"] as const)
    listen(press, sound.load, { once: true, capture: true });
}

/** Plays a game's sounds and music, from when their code is here. */
export function playGameSound(view: GameView): Dispose {
  return effect(() => {
    const loaded = sound.content.value;
    return loaded && untracked(() => loaded.soundGame(view));
  });
}
