// What is worked out from the history. None of it is stored, so merging two histories cannot leave it wrong.

import type { Summary } from "../../formats/summary.ts";
import { measureOf, meritOf } from "../../modes/ranking.ts";
import { MODES } from "../../modes/table.ts";
import { DAY, isDailyTry, triesOn } from "./daily.ts";

export const TABLE_LENGTH = 10;
export const RECENT_REPLAYS = 200;

/** True if the game has a result that a table takes. A game against the clock must have reached its goal. */
export function hasRankedResult({ mode, table, ending, isUnranked }: Summary): boolean {
  return (
    table !== null && !isUnranked && (measureOf(mode) === "time" ? ending === "cleared" : ending !== null)
  );
}

/** A table's games, oldest first. Daily's has only each day's best. */
export function entriesOf(games: readonly Summary[], table: string): Summary[] {
  const entries = games
    .filter((game) => game.table === table && hasRankedResult(game))
    .sort((one, other) => one.startedAt - other.startedAt || one.savedAt - other.savedAt);
  const bestOfDay = new Map<number, Summary>();
  for (const game of entries.filter(isDailyTry)) {
    const best = bestOfDay.get(game.seed);
    if (best === undefined || meritOf(game) > meritOf(best)) bestOfDay.set(game.seed, game);
  }
  return entries.filter((game) => !isDailyTry(game) || bestOfDay.get(game.seed) === game);
}

/** The try that counts for this date's Daily, if any was finished. */
export function bestDailyOn(games: readonly Summary[], date: number): Summary | undefined {
  const tries = triesOn(games, date);
  return entriesOf(tries, tries[0]?.table ?? "")[0];
}

/** Best first. Of two that are equal, the older keeps its place. */
export function ranked(games: readonly Summary[], table: string): Summary[] {
  return entriesOf(games, table).sort((one, other) => meritOf(other) - meritOf(one));
}

/** A game in which no piece landed, and no round was won, is not one. */
export function wasPlayed({ pieces, wins }: Summary): boolean {
  return pieces > 0 || (wins?.some(Boolean) ?? false);
}

/** The latest to be played comes first. A game that a wrong clock has dated after `now` comes last. */
export function recentOf(games: readonly Summary[], now = Date.now()): Summary[] {
  const dateOf = ({ savedAt }: Summary) => (savedAt > now ? 0 : savedAt);
  return games.filter(wasPlayed).sort((one, other) => dateOf(other) - dateOf(one));
}

/** The game that the title offers to continue: the last one played, if unfinished. Puzzles, online matches and retried moves do not count. */
export function gameToContinue(games: readonly Summary[]): Summary | undefined {
  const last = recentOf(games).find(
    ({ mode, seedWasChosen }) =>
      !["position", "room"].includes(MODES[mode].startsFrom) && !(MODES[mode].help.undo && seedWasChosen),
  );
  return last?.ending === null && last.hasReplay ? last : undefined;
}

/** The games whose replays are neither among the best nor among the latest. */
export function prunable(games: readonly Summary[]): Summary[] {
  const tables = new Set(games.flatMap(({ table }) => table ?? []));
  const best = new Set([...tables].flatMap((table) => ranked(games, table).slice(0, TABLE_LENGTH)));
  const recent = recentOf(games, Infinity);
  // Puzzles are counted apart, or an evening of them would push out every other game.
  const old = (arePuzzles: boolean) =>
    recent.filter(({ puzzle }) => (puzzle !== null) === arePuzzles).slice(RECENT_REPLAYS);
  return [...old(false), ...old(true)].filter((game) => game.hasReplay && !best.has(game));
}

/** The games whose tab was closed before a piece had landed. A day's wait spares one that is still open. */
export function abandoned(games: readonly Summary[], now: number): Summary[] {
  return games.filter((game) => !wasPlayed(game) && game.ending === null && game.savedAt < now - DAY);
}

/** The merit of the best game in a table. With none, it is lower than any game's. */
export function bestMerit(games: readonly Summary[], table: string): number {
  const [best] = ranked(games, table);
  return best ? meritOf(best) : -Infinity;
}
