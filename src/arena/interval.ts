import type { Round } from "./series.ts";

/** For 95%. */
const Z = 1.96;

/** The Wilson interval of the first entrant's share of the wins, from 0 to 1. */
export function winInterval(rounds: readonly Round[]): [number, number] {
  // Bots with no luck of their own play the same round from both sides, and that is one piece of evidence, not two.
  const distinct = new Set(rounds.map(({ seed, winner, ticks }) => [seed, winner, ticks].join())).size;
  if (distinct === 0) return [0, 1];
  const share = rounds.filter(({ winner }) => winner === 0).length / rounds.length;
  const pull = (Z * Z) / distinct;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + (pull * pull) / 4) / (1 + pull);
  return [share === 0 ? 0 : centre - reach, share === 1 ? 1 : centre + reach];
}
