import type { Player } from "./seating.ts";

/** In rating points: how far apart two players may be at once, and how much further for each second of waiting. */
const FIRST_GAP = 100;
const WIDENS_BY = 25;

export interface Waiter {
  readonly player: Player;
  /** In ms. */
  readonly since: number;
}

/** Pairs each player, from the one who has waited longest, with the nearest in rating that their wait allows. */
export function pairWaiters<Who extends Waiter>(waiting: readonly Who[], now: number): [Who, Who][] {
  const left = new Set(waiting.toSorted((one, other) => one.since - other.since));
  const pairs: [Who, Who][] = [];
  for (const one of left) {
    left.delete(one);
    let best: Who | undefined;
    let bestGap = FIRST_GAP + (WIDENS_BY * (now - one.since)) / 1000;
    for (const other of left) {
      const gap = Math.abs(other.player.rating - one.player.rating);
      if (other.player.id !== one.player.id && (gap < bestGap || (gap === bestGap && !best)))
        [best, bestGap] = [other, gap];
    }
    if (best && left.delete(best)) pairs.push([one, best]);
  }
  return pairs;
}
