import * as v from "valibot";
import type { SavedGame } from "../../formats/backup-file.ts";
import { readStoredReplay, StoredGhost, verified } from "../../formats/read-replay.ts";
import type { Replay } from "../../formats/replay.ts";
import type { Ghost } from "../../modes/setup.ts";
import { readOne } from "./database.ts";
import { games, UnknownGameError } from "./history.ts";
import { historyIsOpen } from "./open.ts";
import { queuedIn } from "./write-queue.ts";

/** A database that never answers must not leave the page blank. */
const PATIENCE_MS = 4000;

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

/** A damaged ghost does not cost the game. */
const WithGhost = v.object({ ghost: v.fallback(v.optional(StoredGhost), undefined) });

/** Throws a `FileError` if the replay is missing or damaged, and the database's own error if that cannot be read. */
export async function loadReplayRecord(
  id: string,
): Promise<{ readonly replay: Replay; readonly ghost: Ghost | undefined }> {
  const queued = queuedIn("replays").find((write) => write.id === id);
  const record = queued ? queued.value : await readOne("replays", id);
  return { replay: readStoredReplay(record), ghost: v.parse(WithGhost, record).ghost };
}

export async function loadReplay(id: string): Promise<Replay> {
  return (await loadReplayRecord(id)).replay;
}
