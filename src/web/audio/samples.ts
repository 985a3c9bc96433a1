import { hertzOf, type Note, UNPITCHED } from "./notes.ts";
import { type Instrument, record, SAMPLE_RATE } from "./synthesis.ts";

const BETWEEN_SLICES_MS = 5;

interface Sample {
  readonly root: number;
  readonly buffer: AudioBuffer;
  /** What is left of the work of filling the buffer. */
  readonly slices: Generator<void, void>;
}

const known = new Map<Instrument, Sample[]>();

function samplesOf(instrument: Instrument): Sample[] {
  const samples =
    known.get(instrument) ??
    (instrument.roots ?? [UNPITCHED]).map((root) => {
      const buffer = new AudioBuffer({ length: instrument.seconds * SAMPLE_RATE, sampleRate: SAMPLE_RATE });
      return { root, buffer, slices: record(instrument, hertzOf(root), buffer.getChannelData(0)) };
    });
  known.set(instrument, samples);
  return samples;
}

/** Finishes the sample at once, if it is needed before it has been prepared. */
export function sampleFor({ instrument, pitch }: Note): { buffer: AudioBuffer; playbackRate: number } {
  const { root, buffer, slices } = samplesOf(instrument).reduce((best, sample) =>
    Math.abs(sample.root - pitch) < Math.abs(best.root - pitch) ? sample : best,
  );
  while (!slices.next().done);
  return { buffer, playbackRate: hertzOf(pitch) / (instrument.tuning?.(hertzOf(root)) ?? hertzOf(root)) };
}

/** Makes them ahead of need, a slice at a time, so that a change of scene costs no frame. */
export async function prepareSamples(instruments: readonly Instrument[]): Promise<void> {
  for (const instrument of instruments)
    for (const { slices } of samplesOf(instrument))
      while (!slices.next().done) await new Promise((resolve) => setTimeout(resolve, BETWEEN_SLICES_MS));
}
