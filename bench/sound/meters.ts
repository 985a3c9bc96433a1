// Measures a rendering, which has two channels at 48 kHz.

export const RATE = 48_000;

export type Channels = readonly Float32Array[];

/** The two filters with which ITU-R BS.1770 weights sound for the ear: b0, b1, b2, a1 and a2. */
const K_WEIGHTING = [
  [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077],
  [1, -2, 1, -1.99004745, 0.99007225],
] as const;

function weighted(samples: Float32Array): Float32Array {
  const result = samples.slice();
  for (const [b0, b1, b2, a1, a2] of K_WEIGHTING) {
    let [first, second] = [0, 0];
    for (let index = 0; index < result.length; index++) {
      const input = result[index] ?? 0;
      const output = b0 * input + first;
      first = b1 * input - a1 * output + second;
      second = b2 * input - a2 * output;
      result[index] = output;
    }
  }
  return result;
}

function energyOf(samples: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < samples.length; index++) sum += (samples[index] ?? 0) ** 2;
  return sum;
}

/** In LUFS, with no gate. */
export function loudnessOf(channels: Channels): number {
  const power = channels.reduce((sum, samples) => sum + energyOf(weighted(samples)) / samples.length, 0);
  return 10 * Math.log10(power) - 0.691;
}

export function peakOf(channels: Channels): number {
  return Math.max(
    ...channels.map((ear) => ear.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)),
  );
}

/** A jump in the wave that is smaller than about this, or -54 dB, is not looked at. */
const MIN_JUMP = 0.002;
/** In samples: how far a jump spreads in the filter, and the stretch to either side that it is compared with. */
const [SPREAD, BESIDE] = [5, 96];

/**
 * How far the sharpest edge stands above the sound on both sides of it. A drum's attack is followed by more of the
 * same, so it scores low. A click is alone.
 */
export function sharpnessOf(channels: Channels): number {
  let sharpest = 0;
  for (const samples of channels) {
    // The fourth difference keeps only the highest frequencies, and makes a jump three times as high.
    const edges = samples.slice();
    for (let pass = 0; pass < 4; pass++)
      for (let index = edges.length - 1; index > 0; index--)
        edges[index] = (edges[index] ?? 0) - (edges[index - 1] ?? 0);
    const levelFrom = (start: number) => Math.sqrt(energyOf(edges.subarray(start, start + BESIDE)) / BESIDE);
    for (let index = BESIDE + SPREAD; index < edges.length - BESIDE - SPREAD; index++) {
      const edge = Math.abs(edges[index] ?? 0);
      if (edge < 3 * MIN_JUMP) continue;
      const beside = Math.max(levelFrom(index - SPREAD - BESIDE), levelFrom(index + SPREAD));
      sharpest = Math.max(sharpest, edge / beside);
    }
  }
  return sharpest;
}
