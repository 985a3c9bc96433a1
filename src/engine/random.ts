/** A stream of random numbers. A seed must give the same game for good, so no bit of this may change. */
export interface Random {
  state: number;
}

export const MAX_SEED = 2 ** 32 - 1;

export function createRandom(seed: number): Random {
  return { state: seed | 0 };
}

/** A whole number from 0 up to `bound - 1`, each equally likely. */
export function drawBelow(random: Random, bound: number): number {
  // The few values past the last whole multiple of `bound` would favour the low results.
  const limit = 2 ** 32 - (2 ** 32 % bound);
  let bits = drawBits(random);
  while (bits >= limit) bits = drawBits(random);
  return bits % bound;
}

/** A counter that steps by the golden ratio, scrambled with the constants of MurmurHash3's finaliser. */
function drawBits(random: Random): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  let bits = random.state;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export const EMPTY_HASH = 0x811c9dc5;

/** One step of FNV-1a. Stored checksums depend on it. */
export function mixHash(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193);
}

/** The FNV-1a hash of the text's UTF-16 units. */
export function hashOf(text: string): number {
  let hash = EMPTY_HASH;
  for (let index = 0; index < text.length; index++) hash = mixHash(hash, text.charCodeAt(index));
  return hash >>> 0;
}
