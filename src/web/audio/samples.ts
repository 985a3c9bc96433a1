import { hertzOf, type Note, UNPITCHED, type Voice } from "./notes.ts";
import { INSTRUMENTS, SAMPLE_RATE } from "./synthesis.ts";

/** The pitches at which each voice is made. Any other note is the nearest of these, played faster or slower. */
const ROOTS: Record<Voice, readonly number[]> = {
  string: [43, 50, 57, 64, 71, 78],
  bell: [72, 84, 96],
  glass: [UNPITCHED],
  knock: [UNPITCHED],
  tick: [UNPITCHED],
  clap: [UNPITCHED],
  air: [UNPITCHED],
};

interface Sample {
  readonly buffer: AudioBuffer;
  readonly hertz: number;
}

const made = new Map<string, Sample>();

function sampleAt(voice: Voice, root: number): Sample {
  const known = made.get(voice + root);
  if (known) return known;
  const { samples, hertz } = INSTRUMENTS[voice](hertzOf(root));
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  made.set(voice + root, { buffer, hertz });
  return { buffer, hertz };
}

export function sampleFor({ voice, pitch }: Note): { buffer: AudioBuffer; playbackRate: number } {
  const nearest = ROOTS[voice].reduce((best, root) =>
    Math.abs(root - pitch) < Math.abs(best - pitch) ? root : best,
  );
  const { buffer, hertz } = sampleAt(voice, nearest);
  return { buffer, playbackRate: hertzOf(pitch) / hertz };
}

/** Makes them ahead of need, one at a time, so that none costs a frame of a game. */
export async function prepareSamples(): Promise<void> {
  for (const voice of Object.keys(ROOTS) as Voice[]) {
    for (const root of ROOTS[voice]) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      sampleAt(voice, root);
    }
  }
}
