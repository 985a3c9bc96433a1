// A game's place among the player's records. It is worked out from the history, which has only confirmed results.

import { untracked } from "@preact/signals";
import type { Summary } from "../../formats/summary.ts";
import { measureOf, tableOf } from "../../modes/ranking.ts";
import type { Dispose } from "../browser/dispose.ts";
import { disposeAll } from "../browser/dispose.ts";
import { allGames } from "../storage/history.ts";
import { historyIsOpen } from "../storage/open.ts";
import { ranked } from "../storage/tables.ts";
import type { PlayedGame } from "./played-game.ts";
import { gameOf } from "./well-view.ts";

function tableGames({ view }: PlayedGame): Summary[] {
  const table = tableOf(view.setup);
  return table === null ? [] : ranked(untracked(allGames), table);
}

/** The record that this game is played against. */
export function bestBefore(game: PlayedGame): Summary | null {
  return tableGames(game).find(({ id }) => id !== game.id.peek()) ?? null;
}

/** Null until the game has ended, and if it sets no record. */
export function standingOf(game: PlayedGame): { readonly place: number; readonly of: number } | null {
  const games = tableGames(game);
  const place = games.findIndex(({ id }) => id === game.id.peek()) + 1;
  return place === 0 ? null : { place, of: games.length };
}

/** Gives the cues for passing the best score, and for ending with a new best. Call it after `autosave`. */
export function cueRecords(game: PlayedGame): Dispose {
  const [well] = game.view.wells;
  return disposeAll(
    historyIsOpen.subscribe(() => {
      const best = bestBefore(game);
      const isChased = best !== null && measureOf(best.mode) === "score" && best.score >= gameOf(well).score;
      well.tracker.scoreToBeat = isChased ? best.score : null;
    }),
    game.view.confirmed.on(({ kind }) => {
      if (kind === "finish" && standingOf(game)?.place === 1) well.cues.emit({ kind: "newBest" });
    }),
  );
}
