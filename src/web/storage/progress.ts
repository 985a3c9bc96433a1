// How far the player has come. Like the tables, it is worked out from the history and never stored.

import { dequal } from "dequal/lite";
import type { Ending } from "../../engine/game.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Summary } from "../../formats/summary.ts";
import type { Rung } from "../../modes/options.ts";
import { firstRung, isParty } from "../../modes/seats.ts";
import type { Entry } from "./lessons.ts";
import { recentOf, wasPlayed } from "./tables.ts";

/** The opponents that the player has beaten in a duel whose seed was not chosen. */
export function opponentsBeaten(games: readonly Summary[]): Set<Rung | null> {
  return new Set(
    games
      .filter(
        ({ ending, seedWasChosen, isStandard, puzzle, seats }) =>
          ending === "won" && !seedWasChosen && isStandard && !puzzle && !isParty({ seats }),
      )
      .map(firstRung),
  );
}

export function lifetimeOf(games: readonly Summary[]) {
  const played = games.filter(wasPlayed);
  const total = (figure: "ticks" | "pieces" | "jewels") =>
    played.reduce((sum, game) => sum + game[figure], 0);
  return {
    games: played.length,
    ticks: total("ticks"),
    pieces: total("pieces"),
    jewels: total("jewels"),
    longestChain: played.reduce((longest, { longestChain }) => Math.max(longest, longestChain), 0),
  };
}

/** A longer break between two parties starts a new tally. */
const MAX_BREAK_MS = 30 * 60_000;

/** This party and those that the same players finished just before it, the latest first. */
export function partiesInARow(games: readonly Summary[], latest: Summary): Summary[] {
  const earlier = recentOf(games).filter(
    ({ ending, startedAt }) => ending !== null && startedAt < latest.startedAt,
  );
  const run = [latest];
  for (const game of earlier) {
    const next = itemAt(run, run.length - 1);
    if (!dequal(game.seats, latest.seats) || next.startedAt - game.savedAt > MAX_BREAK_MS) break;
    run.push(game);
  }
  return run;
}

export function isPassed(ending: Ending | null): boolean {
  return ending === "solved" || ending === "won";
}

export function solvedIn(games: readonly Summary[]): Set<string> {
  return new Set(games.flatMap(({ ending, puzzle }) => (isPassed(ending) && puzzle ? [puzzle] : [])));
}

/** A try that was left after a piece counts as one. */
export function successesIn(
  games: readonly Summary[],
  { id }: Entry,
): { readonly passed: number; readonly tries: number } {
  const tries = games.filter(({ puzzle, pieces }) => puzzle === id && pieces > 0);
  return { passed: tries.filter(({ ending }) => isPassed(ending)).length, tries: tries.length };
}
