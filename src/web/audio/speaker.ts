import { computed, effect, signal } from "@preact/signals";
import type { Dispose } from "../browser/events.ts";
import { listen } from "../browser/events.ts";
import { settings } from "../storage/settings.ts";
import { createMixer, ECHO, type Mixer, playNote, stopNotes } from "./mixer.ts";
import { prepareSamples } from "./samples.ts";
import { MENU_SOUNDS } from "./sounds.ts";

/** In seconds: quick, but with no click. */
const FADE = 0.012;
const FADED_MS = 80;

/** The gain of each at full volume. */
const FULL = { music: 0.42, effects: 0.6 };

const isHeld = signal(false);
const hidden = signal(false);
const isSilent = computed(() => isHeld.value || hidden.value || settings.value.muted);
const mixer = signal<Mixer | null>(null);

/** Silences everything, as a pause does, until it is disposed of. */
export function holdSound(): Dispose {
  isHeld.value = true;
  return () => {
    isHeld.value = false;
  };
}

/** Null while there is to be no sound, and until the browser allows any. */
export function openMixer(): Mixer | null {
  if (isSilent.peek()) return null;
  // A context that is made before the player's first gesture is refused, with a warning.
  if (mixer.peek() === null && navigator.userActivation?.hasBeenActive) wake();
  return mixer.peek()?.context.state === "running" ? mixer.peek() : null;
}

/** For menus, which have no frames to spread the work over. */
export function playMenuSound(name: keyof typeof MENU_SOUNDS): void {
  const [notes, bus] = [MENU_SOUNDS[name], name === "musicVolume" ? "music" : "effects"] as const;
  const open = openMixer();
  if (open) for (const note of notes) playNote(open[bus], note, open.context.currentTime);
}

let hasNoAudio = false;

function wake(): void {
  if (hasNoAudio || isSilent.peek()) return;
  try {
    mixer.value ??= createMixer(new AudioContext());
  } catch {
    // The game is whole without sound.
    hasNoAudio = true;
  }
  const context = mixer.peek()?.context;
  if (context && context.state !== "running") context.resume().catch(() => undefined);
}

function followVolumes({ context, music, effects }: Mixer): void {
  // Squared, which is nearer to how loudness is heard.
  const { musicVolume, effectsVolume } = settings.value;
  music.gain.setTargetAtTime(FULL.music * (musicVolume / 100) ** 2, context.currentTime, FADE);
  effects.gain.setTargetAtTime(FULL.effects * (effectsVolume / 100) ** 2, context.currentTime, FADE);
}

/** Silence ends the notes, or they would come back on another screen. Once their echo is gone, the context rests. */
function followSilence(mixer: Mixer): Dispose | undefined {
  const { context, master } = mixer;
  master.gain.setTargetAtTime(isSilent.value ? 0 : 1, context.currentTime, FADE);
  if (!isSilent.value) {
    context.resume().catch(() => undefined);
    return undefined;
  }
  const timers = [
    setTimeout(() => stopNotes(mixer), FADED_MS),
    setTimeout(() => context.suspend().catch(() => undefined), FADED_MS + 1000 * ECHO),
  ];
  return () => timers.forEach(clearTimeout);
}

export function watchSpeaker(): void {
  prepareSamples();
  // The first press has fetched this code. Opening the speakers stalls the page, so it is not left for the first sound.
  openMixer();
  // Safari lets sound start only inside a gesture, and stops it again for a call.
  for (const gesture of ["keydown", "pointerup", "click"] as const) {
    listen(gesture, () => navigator.userActivation?.hasBeenActive !== false && wake());
  }
  listen("visibilitychange", () => {
    hidden.value = document.hidden;
  });
  effect(() => (mixer.value ? followVolumes(mixer.value) : undefined));
  effect(() => (mixer.value ? followSilence(mixer.value) : undefined));
}
