/** How far `age` is through a motion that lasts `length`, from 0 to 1. */
export function progress(age: number, length: number): number {
  return Math.min(Math.max(age / length, 0), 1);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 2;
}

/** Up from 0 to 1 and back, as `share` runs from 0 to 1. */
export function hump(share: number): number {
  return share > 0 && share < 1 ? Math.sin(Math.PI * share) : 0;
}

/** A struck spring: out to about 1, a little way back past 0, and still by the end. */
export function spring(share: number): number {
  return share > 0 && share < 1 ? 1.4 * Math.sin(3 * Math.PI * share) * (1 - share) ** 2 : 0;
}

/** A number from 0 to 1 that looks random, and is the same on every frame for the same seed. */
export function scatter(seed: number): number {
  const noise = 43_758.5453 * Math.sin(12.9898 * seed);
  return noise - Math.floor(noise);
}
