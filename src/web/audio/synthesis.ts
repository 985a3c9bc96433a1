// The instruments, worked out sample by sample.
import { hertzOf, UNPITCHED, type Voice } from "./notes.ts";

export const SAMPLE_RATE = 32_000;

export interface Wave {
  readonly samples: Float32Array<ArrayBuffer>;
  /** The pitch that it sounds when played at its own speed. */
  readonly hertz: number;
}

/** White noise that is the same every time, so the instruments are too. */
export function createNoise(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return state / 2 ** 31;
  };
}

function lowPass(hertz: number): (sample: number) => number {
  const share = 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE);
  let level = 0;
  return (sample) => {
    level += share * (sample - level);
    return level;
  };
}

function noiseBetween(low: number, high: number): () => number {
  const [noise, floor, ceiling, steeper] = [createNoise(high), lowPass(low), lowPass(high), lowPass(high)];
  return () => {
    const sample = steeper(ceiling(noise()));
    return sample - floor(sample);
  };
}

/** Scaled to a peak of 1, and faded at both ends so that it does not click. */
function record(seconds: number, sampleAt: (time: number) => number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  let peak = 0;
  for (let index = 0; index < samples.length; index++) {
    const fade = Math.min(index / 24, (5 * (samples.length - 1 - index)) / samples.length, 1);
    const sample = fade * sampleAt(index / SAMPLE_RATE);
    samples[index] = sample;
    peak = Math.max(peak, Math.abs(sample));
  }
  return samples.map((sample) => sample / peak);
}

/** A partial: its hertz, its strength, and how fast it dies. */
type Partial = readonly [number, number, number];

function ringAt(time: number, partials: readonly Partial[]): number {
  let sum = 0;
  for (const [hertz, strength, decay] of partials) {
    sum += strength * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-decay * time);
  }
  return sum;
}

/** Karplus and Strong's string: one period of a pluck goes round a loop, and is a little duller each time. */
function pluck(hertz: number): Wave {
  const period = Math.round(SAMPLE_RATE / hertz);
  const nail = noiseBetween(hertz, 3200);
  const pluckedAt = 0.14;
  const loop = Array.from({ length: period }, (_, index) => {
    const along = index / period;
    return (along < pluckedAt ? along / pluckedAt : (1 - along) / (1 - pluckedAt)) + 0.9 * nail();
  });
  const offset = loop.reduce((sum, sample) => sum + sample) / period;
  const kept = Math.exp(-(1.5 + hertz / 400) / hertz);
  let [index, previous] = [0, 0];
  const samples = record(1.9, () => {
    const sample = (loop[index] ?? 0) - offset;
    loop[index] = offset + (kept * (sample + previous)) / 2;
    previous = sample;
    index = (index + 1) % period;
    return sample;
  });
  // Taking the mean of two samples makes the loop half a sample longer.
  return { samples, hertz: SAMPLE_RATE / (period + 0.5) };
}

function bell(hertz: number): Wave {
  const overtones: Partial[] = [
    [hertz, 1, 4.5],
    [2 * hertz, 0.32, 7],
    [3.01 * hertz, 0.16, 11],
    [5.4 * hertz, 0.1, 28],
  ];
  const partials = overtones.filter(([partial]) => partial < SAMPLE_RATE / 2);
  return { samples: record(1, (time) => ringAt(time, partials)), hertz };
}

/** Splinters that ring one after another, over a crack. */
function glass(): Float32Array<ArrayBuffer> {
  const [chance, crack] = [createNoise(7), noiseBetween(2500, 9000)];
  const splinters = Array.from({ length: 9 }, (_, index) => ({
    at: 0.022 * index + 0.008 * Math.abs(chance()),
    partials: [[4600 + 2000 * chance(), 0.5 - 0.04 * index, 42]] as const,
  }));
  return record(0.36, (time) =>
    splinters.reduce(
      (sum, { at, partials }) => (time < at ? sum : sum + ringAt(time - at, partials)),
      2 * crack() * Math.exp(-38 * time),
    ),
  );
}

/** A box or a block of wood, and the slap of what hits it. */
function struck(seconds: number, partials: readonly Partial[], slap: number): Float32Array<ArrayBuffer> {
  const hand = noiseBetween(500, 3500);
  return record(seconds, (time) => ringAt(time, partials) + slap * hand() * Math.exp((-30 * time) / seconds));
}

function clap(): Float32Array<ArrayBuffer> {
  const palms = noiseBetween(900, 2600);
  // Two hands never meet all at once.
  return record(
    0.12,
    (time) => palms() * Math.exp(time < 0.016 ? -260 * (time % 0.008) : -55 * (time - 0.016)),
  );
}

function air(): Float32Array<ArrayBuffer> {
  const wind = noiseBetween(700, 2400);
  return record(0.22, (time) => wind() * Math.min(time / 0.012, 1) * Math.exp(-20 * time));
}

const unpitched = (make: () => Float32Array<ArrayBuffer>) => () => ({
  samples: make(),
  hertz: hertzOf(UNPITCHED),
});

export const INSTRUMENTS: Record<Voice, (hertz: number) => Wave> = {
  string: pluck,
  bell,
  glass: unpitched(glass),
  // biome-ignore format: one partial reads best beside the next
  knock: unpitched(() => struck(0.3, [[92, 1, 20], [196, 0.7, 30], [415, 0.45, 48]], 0.9)),
  // biome-ignore format: as above
  tick: unpitched(() => struck(0.06, [[1180, 1, 110], [2350, 0.5, 170]], 0.8)),
  clap: unpitched(clap),
  air: unpitched(air),
};
