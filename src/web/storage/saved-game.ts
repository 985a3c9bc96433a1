import type { SavedGame } from "../../formats/backup-file.ts";
import type { Replay } from "../../formats/replay.ts";
import { verified } from "../../formats/replay.ts";
import { games, loadReplayRecord } from "./history.ts";
import { historyIsOpen } from "./open.ts";

/** A database that never answers must not leave the page blank. */
const PATIENCE_MS = 4000;

/** The history has no game with this id, as when its address was sent to someone else. */
export class UnknownGameError extends Error {}

export interface LoadedGame extends SavedGame {
  readonly replay: Replay;
}

/** Rejects with a `FileError` if the game's replay is missing or damaged. */
export async function loadSavedGame(id: string): Promise<LoadedGame> {
  await new Promise((resolve) => {
    historyIsOpen.subscribe((isOpen) => isOpen && resolve(null));
    setTimeout(resolve, PATIENCE_MS);
  });
  const summary = games.get(id);
  if (summary === undefined) throw new UnknownGameError();
  const { replay, ghost } = await loadReplayRecord(id);
  return { summary, replay: verified(replay), ghost };
}
