// A game's place among the player's records. It is worked out from the history, which has only confirmed results.

import { untracked } from "@preact/signals";
import type { Summary } from "../../../formats/summary.ts";
import { measureOf, tableOf } from "../../../modes/ranking.ts";
import { type Dispose, disposeAll } from "../../browser/events.ts";
import type { PlayedGame } from "../../gameplay/played-game.ts";
import { gameOf } from "../../gameplay/well-view.ts";
import { allGames } from "../../storage/history.ts";
import { historyIsOpen } from "../../storage/open.ts";
import { ranked } from "../../storage/tables.ts";

function rankedAmong(games: readonly Summary[], { view }: PlayedGame): Summary[] {
  const table = tableOf(view.setup);
  return table === null ? [] : ranked(games, table);
}

/** The record that this game is played against. */
export function bestBefore(game: PlayedGame): Summary | null {
  const others = untracked(allGames).filter(({ id }) => id !== game.id);
  return rankedAmong(others, game)[0] ?? null;
}

/** Null until the game has ended, and if it takes no place in a table. */
export function standingOf(game: PlayedGame): { readonly place: number; readonly of: number } | null {
  const games = rankedAmong(untracked(allGames), game);
  const place = games.findIndex(({ id }) => id === game.id) + 1;
  return place === 0 ? null : { place, of: games.length };
}

/** True if the game has beaten a record. A table's first game has none to beat. */
export function isNewBest(game: PlayedGame): boolean {
  return standingOf(game)?.place === 1 && bestBefore(game) !== null;
}

/** Gives the cues for passing the best score, and for ending with a new best. Call it after `autosave`. */
export function cueRecords(game: PlayedGame): Dispose {
  const well = game.view.own;
  return disposeAll(
    historyIsOpen.subscribe(() => {
      const best = bestBefore(game);
      const isChased = best !== null && measureOf(best.mode) === "score" && best.score >= gameOf(well).score;
      well.tracker.scoreToBeat = isChased ? best.score : null;
    }),
    game.view.confirmed.on(({ kind }) => {
      if (kind === "finish" && isNewBest(game)) well.cues.emit({ kind: "newBest" });
    }),
  );
}
