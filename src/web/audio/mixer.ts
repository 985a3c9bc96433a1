import type { Note } from "./notes.ts";
import { sampleFor } from "./samples.ts";
import { createNoise } from "./synthesis.ts";

// In seconds.
export const ECHO = 1.1;
const DAMPING = 0.05;

/** Music and effects each have a volume, and share one reverb and one limiter. */
export interface Mixer {
  readonly context: AudioContext;
  readonly music: GainNode;
  readonly effects: GainNode;
  readonly master: GainNode;
}

export function createMixer(context: AudioContext): Mixer {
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
  // The hollow of a guitar's body.
  const body = new BiquadFilterNode(context, { type: "peaking", frequency: 210, Q: 1, gain: 3 });

  music.connect(body);
  for (const bus of [body, effects]) {
    bus.connect(limiter);
    bus.connect(echo);
  }
  echo.connect(echoLevel).connect(limiter).connect(master).connect(context.destination);
  return { context, music, effects, master };
}

/** The reverb's impulse response: noise that dies away, and grows duller as it does. */
function impulseResponse({ sampleRate }: BaseAudioContext): AudioBuffer {
  const length = Math.round(ECHO * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const ear of [0, 1]) {
    const [samples, noise] = [buffer.getChannelData(ear), createNoise(ear + 1)];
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

function placeOn(bus: AudioNode, wanted: number): StereoPannerNode {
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

const sounding = new Set<AudioBufferSourceNode>();

/** Ends the notes that ring, and those that are booked. */
export function stopNotes({ context }: Mixer): void {
  for (const source of sounding) source.stop(context.currentTime);
  sounding.clear();
}

/** `start` is in the context's time. The browser frees the note's nodes when it ends. */
export function playNote(bus: AudioNode, note: Note, start: number): void {
  const { context } = bus;
  const source = new AudioBufferSourceNode(context, sampleFor(note));
  const level = new GainNode(context, { gain: note.loudness });
  source.connect(level).connect(placeOn(bus, note.pan ?? 0));
  source.start(start + note.at);
  sounding.add(source);
  source.onended = () => sounding.delete(source);
  if (note.length === undefined) return;
  const end = start + note.at + note.length;
  level.gain.setTargetAtTime(0, end, DAMPING);
  source.stop(end + 7 * DAMPING);
}
