import THRESHOLDS from "./medals.json" with { type: "json" };
import { meritOf, type Totals } from "./ranking.ts";

/** Lowest first. */
export const MEDALS = ["bronze", "silver", "gold", "diamond"] as const;
export type Medal = (typeof MEDALS)[number];

/** The least merit for each of a table's medals. `npm run medals` measures them. */
function thresholdsOf(table: string): { readonly medal: Medal; readonly merit: number }[] {
  const all: Readonly<Record<string, readonly number[] | undefined>> = THRESHOLDS;
  return MEDALS.flatMap((medal, index) => {
    const merit = all[table]?.[index];
    return merit === undefined ? [] : [{ medal, merit }];
  });
}

export function medalsEarned(table: string, merit: number): Medal[] {
  return thresholdsOf(table).flatMap((threshold) => (merit >= threshold.merit ? [threshold.medal] : []));
}

export function medalFor(table: string, merit: number): Medal | undefined {
  return medalsEarned(table, merit).at(-1);
}

/** The lowest medal that this merit has not earned, and what it takes. */
export function nextMedal(table: string, merit: number) {
  return thresholdsOf(table).find((threshold) => merit < threshold.merit);
}

/** Medals follow from results, so games from before there were any have theirs. */
export function medalOfGame(
  game: Totals & { readonly table: string | null; readonly isUnranked: boolean },
): Medal | undefined {
  return game.table === null || game.isUnranked || game.ending === null
    ? undefined
    : medalFor(game.table, meritOf(game));
}
