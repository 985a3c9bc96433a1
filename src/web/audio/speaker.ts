// The page's one audio context, and when it may sound.
import { computed, effect, type Signal, signal } from "@preact/signals";
import { type Dispose, listen } from "../browser/events.ts";
import { settings } from "../storage/settings.ts";
import { degreeOf, strum } from "./band.ts";
import { AIR, GLASS } from "./instruments.ts";
import { createMixer, ECHO, FADE, type Mixer, playNotes, setVolumes, stopNotes } from "./mixer.ts";
import { createMusic, MUSIC_TIMER_MS, playMusic, startWantedSong } from "./music.ts";
import { type Note, spread, UNPITCHED } from "./notes.ts";
import { type MenuSound, menuSounds } from "./on-demand.ts";
import { prepareSamples } from "./samples.ts";
import { instrumentsOf, readSong, type Score, type Song } from "./song.ts";

const FADED_MS = 80;

const volumes = computed(() => ({
  music: settings.value.musicVolume,
  effects: settings.value.effectsVolume,
}));

/** While this is true, no song is fetched and no instrument is made. */
export const isSoundOff = computed(
  () => settings.value.muted || volumes.value.music + volumes.value.effects === 0,
);

const isHeld = signal(false);
const isMusicHeld = signal(false);
const hidden = signal(document.hidden);
const isSilent = computed(() => isHeld.value || hidden.value || isSoundOff.value);
const mixer = signal<Mixer<AudioContext> | null>(null);
const isMusicOn = computed(
  () => mixer.value !== null && !isSilent.value && !isMusicHeld.value && volumes.value.music > 0,
);

export const music = createMusic();

function hold(flag: Signal<boolean>): Dispose {
  flag.value = true;
  return () => {
    flag.value = false;
  };
}

/** Silences everything, as a pause does, until it is disposed of. */
export const holdSound = () => hold(isHeld);

/** Stops the music alone, until it is disposed of. */
export const holdMusic = () => hold(isMusicHeld);

/** Music that is playing passes to the song at its next bar line. */
export function changeSong(song: Song): void {
  music.wanted = readSong(song);
  if (music.score === null || !isMusicOn.peek()) startWantedSong(music);
  prepareSamples([...instrumentsOf(song), GLASS, AIR]);
}

/** Null while that bus is not to be heard, and until the browser allows any sound. */
export function openBus(name: "music" | "effects"): AudioNode | null {
  if (isSilent.peek()) return null;
  // A context that is made before the player's first gesture is refused, with a warning.
  if (mixer.peek() === null && navigator.userActivation?.hasBeenActive) wake();
  const open = mixer.peek();
  return open?.context.state === "running" && volumes.peek()[name] > 0 ? open[name] : null;
}

function menuNotes(name: MenuSound, score: Score): Note[] {
  const { tap, chime } = score.song.instruments;
  if (name === "move") return [{ instrument: tap, pitch: UNPITCHED + 3, at: 0, loudness: 0.25 }];
  if (name === "musicVolume") return strum(score, score.home, 0, 0.3, 0.5);
  const [degrees, loudness] = name === "accept" ? [[7, 11], 0.16] : [[7], 0.5];
  const pitches = degrees.map((degree) => degreeOf(score, degree));
  return spread(pitches, 0.05, { instrument: chime, at: 0, loudness, length: 0.25 });
}

let hasNoAudio = false;

function wake(): void {
  if (hasNoAudio || isSilent.peek()) return;
  try {
    mixer.value ??= createMixer(new AudioContext());
  } catch {
    // The game can be played without sound.
    hasNoAudio = true;
  }
  const context = mixer.peek()?.context;
  if (context && context.state !== "running") context.resume().catch(() => undefined);
}

/** Silence ends the notes, or they would come back on another screen. Once their echo is gone, the context is suspended. */
function followSilence(mixer: Mixer<AudioContext>): Dispose | undefined {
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

/** A timer books the music, since a menu has no frames. It runs only while the music can be heard. */
function followMusic(): Dispose | undefined {
  if (!isMusicOn.value) {
    startWantedSong(music);
    return undefined;
  }
  const timer = setInterval(() => {
    const bus = openBus("music");
    if (bus) playMusic(music, bus);
  }, MUSIC_TIMER_MS);
  return () => clearInterval(timer);
}

export function watchSpeaker(): void {
  // The first press has fetched this code. Opening the speakers stalls the page, so it is not left for the first sound.
  openBus("effects");
  // Safari lets sound start only inside a gesture, and stops it again for a call.
  for (const gesture of ["keydown", "pointerup", "click"] as const) {
    listen(gesture, () => navigator.userActivation?.hasBeenActive !== false && wake());
  }
  listen("visibilitychange", () => {
    hidden.value = document.hidden;
  });
  menuSounds.on((name) => {
    const bus = openBus(name === "musicVolume" ? "music" : "effects");
    if (bus && music.score) playNotes(bus, menuNotes(name, music.score), bus.context.currentTime);
  });
  effect(() => (mixer.value ? setVolumes(mixer.value, volumes.value) : undefined));
  effect(() => (mixer.value ? followSilence(mixer.value) : undefined));
  effect(followMusic);
}
