// The ways of making an instrument, sample by sample.

export const SAMPLE_RATE = 32_000;

/** Gives the sample at a time in seconds. It is called once for each sample, in order. */
type Voice = (time: number) => number;

export interface Instrument {
  readonly seconds: number;
  /** The pitches at which it is made. Any other is the nearest of these, played faster or slower. A drum has none. */
  readonly roots?: readonly number[];
  /** Its peak, if that is less than 1. */
  readonly level?: number;
  /** For one that does not die away by itself: the seconds that a note lasts when it is given no length. */
  readonly length?: number;
  /** True if a tune's next note does not damp the one before. */
  readonly ringsOn?: boolean;
  voice(hertz: number): Voice;
  /** The hertz that it really sounds, if it cannot be made at just any. */
  tuning?(hertz: number): number;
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

export function noiseBetween(low: number, high: number): () => number {
  const [noise, floor, ceiling, steeper] = [createNoise(high), lowPass(low), lowPass(high), lowPass(high)];
  return () => {
    const sample = steeper(ceiling(noise()));
    return sample - floor(sample);
  };
}

/** A sine that dies away. Each sample comes from the two before it, which is far quicker than `Math.sin`. */
export function ringing(hertz: number, strength: number, decay: number): () => number {
  const [turn, kept] = [(2 * Math.PI * hertz) / SAMPLE_RATE, Math.exp(-decay / SAMPLE_RATE)];
  const feedback = 2 * kept * Math.cos(turn);
  // Numbers in an object are changed in place. In a closure each change would allocate.
  const wave = { last: 0, next: hertz < SAMPLE_RATE / 2 ? strength * kept * Math.sin(turn) : 0 };
  return () => {
    const { last, next } = wave;
    wave.last = next;
    wave.next = feedback * next - kept * kept * last;
    return last;
  };
}

interface Struck extends Omit<Instrument, "voice"> {
  /** With `roots`, each frequency is a multiple of the note's. Without them it is in hertz. */
  readonly partials: readonly (readonly [frequency: number, strength: number, decay: number])[];
  /** The sound of the blow itself. */
  readonly noise: readonly [lowHertz: number, highHertz: number, strength: number, decay: number];
}

/** Anything that is hit and then rings: wood, skin, iron or bronze. */
export function struck({ partials, noise: [low, high, force, fading], ...rest }: Struck): Instrument {
  return {
    ...rest,
    voice(hertz) {
      const blow = noiseBetween(low, high);
      const rings = partials.map(([frequency, strength, decay]) =>
        ringing(frequency * (rest.roots ? hertz : 1), strength, decay),
      );
      return (time) => rings.reduce((sum, ring) => sum + ring(), force * blow() * Math.exp(-fading * time));
    },
  };
}

interface Plucked {
  /** The share of the string's length from the bridge. */
  readonly pluckedAt: number;
  readonly nailHertz: number;
  readonly decay: number;
}

/** Karplus and Strong's string: one period of a pluck goes round a loop, and is a little duller each time. */
export function plucked({ pluckedAt, nailHertz, decay }: Plucked): Instrument {
  const periodOf = (hertz: number) => Math.round(SAMPLE_RATE / hertz);
  return {
    seconds: 1.9,
    roots: [43, 50, 57, 64, 71, 78, 85],
    // Taking the mean of two samples makes the loop half a sample longer.
    tuning: (hertz) => SAMPLE_RATE / (periodOf(hertz) + 0.5),
    voice(hertz) {
      const [period, nail] = [periodOf(hertz), noiseBetween(hertz, nailHertz)];
      const loop = Array.from({ length: period }, (_, index) => {
        const along = index / period;
        return (along < pluckedAt ? along / pluckedAt : (1 - along) / (1 - pluckedAt)) + 0.9 * nail();
      });
      const offset = loop.reduce((sum, sample) => sum + sample) / period;
      const kept = Math.exp(-(decay + hertz / 400) / hertz);
      let [index, previous] = [0, 0];
      return () => {
        const sample = (loop[index] ?? 0) - offset;
        loop[index] = offset + (kept * (sample + previous)) / 2;
        previous = sample;
        index = (index + 1) % period;
        return sample;
      };
    },
  };
}

/** Works out this many samples between one `yield` and the next. */
const SLICE = 2048;

/** Fills the samples with one note: scaled to the instrument's level, and faded at both ends so that it does not click. */
export function* record(instrument: Instrument, hertz: number, samples: Float32Array): Generator<void, void> {
  const [voice, { length }] = [instrument.voice(hertz), samples];
  let peak = 0;
  for (let index = 0; index < length; index++) {
    const sample = Math.min(index / 24, (5 * (length - 1 - index)) / length, 1) * voice(index / SAMPLE_RATE);
    samples[index] = sample;
    peak = Math.max(peak, Math.abs(sample));
    if (index % SLICE === SLICE - 1) yield;
  }
  const scale = (instrument.level ?? 1) / peak;
  for (let index = 0; index < length; index++) samples[index] = scale * (samples[index] ?? 0);
}
