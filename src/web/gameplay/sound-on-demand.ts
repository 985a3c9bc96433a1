import { computed, effect, untracked } from "@preact/signals";
import { speaker } from "../audio/on-demand.ts";
import { createChunk } from "../browser/chunk.ts";
import type { Dispose } from "../browser/events.ts";
import type { GameView } from "./game-view.ts";

const sound = createChunk(() => import("./sound.ts"));

export const soundFailed = computed(() => speaker.hasFailed.value || sound.hasFailed.value);

/** Plays a game's sounds and music, from when their code is here. */
export function playGameSound(view: GameView): Dispose {
  return effect(() => {
    if (speaker.content.value) sound.load();
    const loaded = sound.content.value;
    return loaded && untracked(() => loaded.soundGame(view));
  });
}
