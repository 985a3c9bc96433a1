/** How far `age` is through a motion that lasts `length`, from 0 to 1. */
export function progress(age: number, length: number): number {
  return Math.min(Math.max(age / length, 0), 1);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 2;
}
