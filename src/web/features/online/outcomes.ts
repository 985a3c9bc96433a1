// A match's outcome in the history. If the page was closed before the match ended, the server is asked for it later.

import type { WellIndex } from "../../../engine/rules.ts";
import type { Summary } from "../../../formats/summary.ts";
import type { MatchResult, MatchSync } from "../../../online/protocol.ts";
import { type Dispose, disposeAll, listen } from "../../browser/events.ts";
import { DAY } from "../../storage/daily.ts";
import { allGames, games, writesOf } from "../../storage/history.ts";
import { storedToken } from "../../storage/token.ts";
import { queueWrites } from "../../storage/write-queue.ts";
import { fetchResult } from "./api.ts";
import { ownServer } from "./player.ts";

const ASK_EVERY_MS = 10_000;
/** The server may have deleted an older match, so having no result for it does not show that it was void. */
const MAX_VOID_AGE_MS = 7 * DAY;

/** The history ids of the matches that this tab is showing. Their outcome comes from the room. */
export const onScreen = new Set<string>();

type Outcome = NonNullable<NonNullable<Summary["online"]>["outcome"]>;

/** How the match went for this seat or, for a watcher, for the first. */
export function outcomeOf({ places }: MatchResult, you: WellIndex | null): Outcome {
  return places === null ? "void" : places[you ?? 0] === 1 ? "won" : "lost";
}

export function historyIdOf({ id, you }: Pick<MatchSync, "id" | "you">): string {
  return `${id}.${you}`;
}

/** Returns false if the match is still being played, or the server does not answer. */
async function fetchOutcome(historyId: string): Promise<boolean> {
  const [id = "", seat] = historyId.split(".");
  const result = await fetchResult(ownServer(), id);
  if (result === null) return false;
  // Another tab may have saved or deleted the match meanwhile.
  const saved = games.get(historyId);
  if (saved?.online?.outcome !== null) return true;
  if (result.places === null && Date.now() - saved.savedAt > MAX_VOID_AGE_MS) return true;
  const online = { outcome: outcomeOf(result, Number(seat)) };
  const writes = writesOf([{ id: historyId, summary: { ...saved, online } }]);
  games.apply(writes);
  queueWrites(writes);
  return true;
}

/** Asks for each outcome that the history lacks, until the server has answered. */
export function fetchMissingOutcomes(): Dispose {
  const answered = new Set<string>();

  async function ask(): Promise<void> {
    // A browser with no token has not chosen anything online, or has deleted its player.
    if (storedToken() === null) return;
    for (const { id, online } of allGames()) {
      const isMissing = online?.outcome === null && !answered.has(id) && !onScreen.has(id);
      if (isMissing && (await fetchOutcome(id))) answered.add(id);
    }
  }

  const timer = setInterval(ask, ASK_EVERY_MS);
  ask();
  return disposeAll(listen("online", ask), () => clearInterval(timer));
}
