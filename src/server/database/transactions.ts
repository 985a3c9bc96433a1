// A player's row is the lock on all that is theirs: tickets, games, entries and rating. Players share only the counts
// of buckets, for which nobody waits (see `entries.ts`).

import { randomInt } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { Database, PlayerRow } from "./schema.ts";

/** Longer than PostgreSQL lets a process that has vanished keep its locks. */
const MAX_WAIT_MS = 6000;
const MAX_RETRY_DELAY_MS = 50;
/** PostgreSQL's codes for a lock that is taken, and for a deadlock. */
const LOCK_CONFLICTS = ["55P03", "40P01"];

export const codeOf = (error: unknown) =>
  error instanceof Error && "code" in error ? String(error.code) : "";

/**
 * Runs `work` in a transaction that has locked these players, and gives it the rows that exist. If one is taken, it
 * lets go of all and tries again, so a wait holds neither a connection nor another player.
 */
export async function withPlayers<Result>(
  database: Database,
  ids: readonly string[],
  work: (transaction: Database, players: readonly PlayerRow[]) => Promise<Result>,
): Promise<Result> {
  const giveUpAt = performance.now() + MAX_WAIT_MS;
  for (;;) {
    try {
      return await database.transaction().execute(async (transaction) => {
        const players = transaction.selectFrom("players").selectAll().where("id", "in", ids).orderBy("id");
        return work(transaction, await players.forUpdate().noWait().execute());
      });
    } catch (error) {
      if (!LOCK_CONFLICTS.includes(codeOf(error)) || performance.now() > giveUpAt) throw error;
      await setTimeout(randomInt(MAX_RETRY_DELAY_MS));
    }
  }
}

/** The same for one player. It does nothing, and gives null, if they have been deleted. */
export function withPlayer<Result>(
  database: Database,
  id: string,
  work: (transaction: Database, player: PlayerRow) => Promise<Result>,
): Promise<Result | null> {
  return withPlayers(database, [id], async (transaction, [player]) =>
    player?.deleted_at === null ? work(transaction, player) : null,
  );
}
