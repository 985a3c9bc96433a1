// Every game's summary is held in memory. Replays are fetched one at a time.

import { untracked } from "@preact/signals";
import { storedGhost } from "../../formats/ghost.ts";
import { OwnPuzzle } from "../../formats/own-puzzle.ts";
import { type Replay, storedReplay } from "../../formats/replay.ts";
import { Summary } from "../../formats/summary.ts";
import type { Ghost } from "../../modes/setup.ts";
import { createEmitter } from "../browser/events.ts";
import { createCollection } from "./collection.ts";
import type { Write } from "./database.ts";
import { abandoned, prunable } from "./tables.ts";
import { queueWrites, writtenByOtherTab } from "./write-queue.ts";

/** One game's change. Without a summary it is deleted; without a replay, its replay is left unless it has none. */
export interface Change {
  readonly id: string;
  readonly summary?: Summary;
  readonly replay?: object;
}

export const games = createCollection("games", Summary);
export const allGames = games.all;

/** The player's own. Their texts are not parsed here, so that the page starts with no parser: see `shelf.ts`. */
export const storedPuzzles = createCollection("puzzles", OwnPuzzle);

/** Gives the id of each game that another tab saves. */
export const savedByOtherTab = createEmitter<string>();

writtenByOtherTab.on((writes) => {
  for (const { store, id } of writes) if (store === "games") savedByOtherTab.emit(id);
});

export function writesOf(changes: readonly Change[]): Write[] {
  return changes.flatMap(({ id, summary, replay }): Write[] => [
    { store: "games", id, value: summary },
    ...(summary?.hasReplay && !replay
      ? []
      : [{ store: "replays", id, value: summary?.hasReplay ? replay : undefined } as const]),
  ]);
}

function change(changes: readonly Change[]): void {
  const writes = writesOf(changes);
  games.apply(writes);
  queueWrites(writes);
}

/** A race's ghost is kept in the record of its replay, so the two are saved and pruned together. */
export function replayRecord(replay: Replay, ghost: Ghost | undefined): object {
  return { ...storedReplay(replay), ...(ghost && { ghost: storedGhost(ghost) }) };
}

export function saveGame(summary: Summary, replay: Replay, ghost?: Ghost): void {
  change([{ id: summary.id, summary, replay: replayRecord(replay, ghost) }]);
}

export function pruneHistory(): void {
  const all = untracked(allGames);
  const changes = [
    ...prunable(all).map((game) => ({ id: game.id, summary: { ...game, hasReplay: false } })),
    ...abandoned(all, Date.now()).map(({ id }) => ({ id })),
  ];
  if (changes.length > 0) change(changes);
}

/** The history has no game with this id, as when its address was sent to someone else. */
export class UnknownGameError extends Error {}
