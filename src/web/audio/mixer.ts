import type { Note } from "./notes.ts";
import { sampleFor } from "./samples.ts";
import { createNoise } from "./synthesis.ts";

// In seconds.
export const ECHO = 1.1;
const DAMPING = 0.05;
/** A fade this long is quick, but makes no click. */
export const FADE = 0.012;

/** The gain of each bus at full volume. */
const FULL = { music: 0.42, effects: 0.6 };

/** Music and effects each have a volume, and share one reverb and one limiter. */
export interface Mixer<Context = BaseAudioContext> {
  readonly context: Context;
  readonly music: GainNode;
  readonly effects: GainNode;
  readonly master: GainNode;
}

export function createMixer<Context extends BaseAudioContext>(context: Context): Mixer<Context> {
  const music = new GainNode(context, { gain: 0 });
  const effects = new GainNode(context, { gain: 0 });
  const master = new GainNode(context, { gain: 0 });
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 6,
    ratio: 16,
    attack: 0.001,
    release: 0.15,
  });
  const echo = new ConvolverNode(context, { buffer: impulseResponse(context) });
  const echoLevel = new GainNode(context, { gain: 0.4 });
  // This boost imitates the resonance of a guitar's body.
  const body = new BiquadFilterNode(context, { type: "peaking", frequency: 210, Q: 1, gain: 3 });

  music.connect(body);
  for (const bus of [body, effects]) {
    bus.connect(limiter);
    bus.connect(echo);
  }
  echo.connect(echoLevel).connect(limiter).connect(master).connect(context.destination);
  return { context, music, effects, master };
}

/** Each volume is from 0 to 100. It is squared, which is nearer to how loudness is heard. */
export function setVolumes(mixer: Mixer, volumes: Record<keyof typeof FULL, number>): void {
  for (const bus of ["music", "effects"] as const)
    mixer[bus].gain.setTargetAtTime(FULL[bus] * (volumes[bus] / 100) ** 2, mixer.context.currentTime, FADE);
}

/** The reverb's impulse response: noise that dies away, and grows duller as it does. */
function impulseResponse({ sampleRate }: BaseAudioContext): AudioBuffer {
  const length = Math.round(ECHO * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const ear of [0, 1]) {
    const samples = buffer.getChannelData(ear);
    const noise = createNoise(ear + 1);
    let level = 0;
    for (let index = Math.round(0.015 * sampleRate); index < length; index++) {
      const left = 1 - index / length;
      level += (0.08 + 0.4 * left) * (noise() - level);
      samples[index] = level * left * left * left;
    }
  }
  return buffer;
}

/** Each node costs frame time to make, so notes from one direction share a panner. */
const DIRECTIONS_A_SIDE = 20;
const panners = new WeakMap<AudioNode, Map<number, StereoPannerNode>>();

function pannerOn(bus: AudioNode, wanted: number): StereoPannerNode {
  const pan = Math.round(wanted * DIRECTIONS_A_SIDE) / DIRECTIONS_A_SIDE;
  const known = panners.get(bus) ?? new Map<number, StereoPannerNode>();
  let panner = known.get(pan);
  if (panner === undefined) {
    panner = new StereoPannerNode(bus.context, { pan });
    panner.connect(bus);
    panners.set(bus, known.set(pan, panner));
  }
  return panner;
}

/** The notes that ring, and those that are booked. */
const sounding = new Map<AudioBufferSourceNode, { readonly bus: AudioNode; readonly level: GainNode }>();

/** Ends every note at once. That clicks, so the master must have been faded first. */
export function stopNotes({ context }: Mixer): void {
  for (const source of sounding.keys()) source.stop(context.currentTime);
  sounding.clear();
}

/** Fades out all the notes of one bus, as a hand laid on the strings does. */
export function dampNotes(damped: AudioNode): void {
  for (const { bus, level } of sounding.values())
    if (bus === damped) level.gain.setTargetAtTime(0, bus.context.currentTime, 2 * FADE);
}

/** `start` is in the context's time. The browser frees a note's nodes when it ends. */
export function playNotes(bus: AudioNode, notes: readonly Note[], start: number): void {
  const { context } = bus;
  for (const note of notes) {
    const { at, loudness, pan = 0, length = note.instrument.length } = note;
    const source = new AudioBufferSourceNode(context, sampleFor(note));
    const level = new GainNode(context, { gain: loudness });
    source.connect(level).connect(pannerOn(bus, pan));
    source.start(start + at);
    sounding.set(source, { bus, level });
    source.onended = () => sounding.delete(source);
    if (length === undefined) continue;
    level.gain.setTargetAtTime(0, start + at + length, DAMPING);
    source.stop(start + at + length + 7 * DAMPING);
  }
}
