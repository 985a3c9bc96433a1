import type { Replay } from "../../formats/replay.ts";
import { verified } from "../../formats/replay.ts";
import type { Summary } from "../../formats/summary.ts";
import { games, loadReplay } from "./history.ts";
import { historyIsOpen } from "./open.ts";

/** A database that never answers must not leave the page blank. */
const PATIENCE_MS = 4000;

/** The history has no game with this id, as when its address was sent to someone else. */
export class UnknownGameError extends Error {}

/** Rejects with a `FileError` if the game's replay is missing or damaged. */
export async function loadSavedGame(
  id: string,
): Promise<{ readonly summary: Summary; readonly replay: Replay }> {
  await new Promise((resolve) => {
    historyIsOpen.subscribe((isOpen) => isOpen && resolve(null));
    setTimeout(resolve, PATIENCE_MS);
  });
  const summary = games.get(id);
  if (summary === undefined) throw new UnknownGameError();
  return { summary, replay: verified(await loadReplay(id)) };
}
