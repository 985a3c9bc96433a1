// What is worked out from the history. None of it is stored, so merging two histories cannot leave it wrong.

import type { Summary } from "../../formats/summary.ts";
import { measureOf, meritOf } from "../../modes/ranking.ts";
import { MODES } from "../../modes/table.ts";
import { DAY } from "./daily.ts";

export const TABLE_LENGTH = 10;
export const RECENT_REPLAYS = 200;

/** Sorts by start. Two games that began together are one that was continued in two tabs, and the first to finish leads. */
function byStart(one: Summary, other: Summary): number {
  const finishedAt = ({ ending, savedAt }: Summary) => (ending === null ? Number.MAX_VALUE : savedAt);
  return one.startedAt - other.startedAt || finishedAt(one) - finishedAt(other);
}

/** A table's games, oldest first: those that were finished and, in Daily, only each day's first. */
export function entriesOf(games: readonly Summary[], table: string): Summary[] {
  const days = new Set<number>();
  return games
    .filter((game) => game.table === table && !game.isUnranked && (game.pieces > 0 || game.ending !== null))
    .sort(byStart)
    .filter(({ mode, seed, ending }) => {
      if (measureOf(mode) === "time") return ending === "cleared";
      // Two merged histories may each have a first try.
      const isRetry = MODES[mode].ranking?.oneTry && days.has(seed);
      days.add(seed);
      return ending !== null && !isRetry;
    });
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

/** The opponents that the player has beaten in a match whose seed was not chosen. */
export function opponentsBeaten(games: readonly Summary[]): Set<Summary["opponent"]> {
  return new Set(
    games
      .filter(
        ({ ending, seedWasChosen, isStandard, puzzle }) =>
          ending === "won" && !seedWasChosen && isStandard && !puzzle,
      )
      .map(({ opponent }) => opponent),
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

/** The merit of the best game in a table. With none, it is lower than any game's. */
export function bestMerit(games: readonly Summary[], table: string): number {
  const [best] = ranked(games, table);
  return best ? meritOf(best) : -Infinity;
}
