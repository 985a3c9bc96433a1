/** What one cell holds: nothing, a colour from 1 to `COLOURS`, or a third of the magic piece. */
export type Jewel = number;

export const EMPTY: Jewel = 0;
export const COLOURS = 6;
export const MAGIC_JEWEL: Jewel = 7;

const LETTERS = ".ROYGBP*";

export function makeJewel(jewel: Jewel): string {
  return LETTERS.charAt(jewel);
}

export function parseJewel(letter: string): Jewel | undefined {
  const jewel = letter.length === 1 ? LETTERS.indexOf(letter.toUpperCase()) : -1;
  return jewel < 0 ? undefined : jewel;
}

export function isColour(jewel: Jewel | undefined): jewel is Jewel {
  return jewel !== undefined && jewel !== EMPTY && jewel !== MAGIC_JEWEL;
}
